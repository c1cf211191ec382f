layout(location = 0) in vec2 corner;
// One quad of effects/sprites.rs. The three fourth numbers are the shape's own.
layout(location = 5) in vec4 centre;
layout(location = 6) in vec4 right;
layout(location = 7) in vec4 up;
layout(location = 8) in vec4 instanceTint;

out vec2 at;
out vec4 tint;
out vec3 position;
flat out vec3 shape;
flat out vec2 size;

void main() {
    position = centre.xyz + right.xyz * corner.x + up.xyz * corner.y;
    at = corner;
    shape = vec3(centre.w, right.w, up.w);
    size = vec2(length(right.xyz), length(up.xyz));
    tint = instanceTint * (1.0 - fogAt(centre.xyz) * 0.85);
    gl_Position = frame.toScreen * vec4(position, 1.0);
}
