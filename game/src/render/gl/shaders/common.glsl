// Put before every stage of every program. Positions are in the coordinates of the hero's level.

// Never whole, so that the sky shows through.
float fogAt(vec3 position) {
    return 0.9 * smoothstep(frame.air.x, frame.air.y, distance(position, frame.focus.xyz));
}

// Within a percent of the sRGB curve, without its powers.
vec3 toLinear(vec3 colour) {
    return colour * (colour * (colour * 0.305306 + 0.682171) + 0.012523);
}

// Unlike `normalize`, it is a number for a vector of no length.
vec3 direction(vec3 vector) {
    return vector * inversesqrt(max(dot(vector, vector), 1e-30));
}

float luminance(vec3 colour) {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}

float hash(vec2 cell) {
    vec3 mixed = fract(cell.xyx * 0.1031);
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z);
}

float valueNoise(vec2 point) {
    vec2 cell = floor(point), part = smoothstep(0.0, 1.0, fract(point));
    return mix(
        mix(hash(cell), hash(cell + vec2(1.0, 0.0)), part.x),
        mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), part.x),
        part.y);
}

// From 0 to 1, and evenly spread over any few neighbouring pixels.
float grain(vec2 pixel) {
    return fract(52.98292 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}

// From 1 at `inner` down to 0 at `outer`.
float fade(float inner, float outer, float value) {
    return 1.0 - smoothstep(inner, outer, value);
}
