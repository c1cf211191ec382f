layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec3 vertexNormal;
layout(location = 3) in vec4 boneWeights;
layout(location = 4) in vec4 boneIndices;
// One `Instance` of draw_list/batch.rs.
layout(location = 5) in vec4 rowX;
layout(location = 6) in vec4 rowY;
layout(location = 7) in vec4 rowZ;
layout(location = 8) in vec4 pose;
layout(location = 9) in vec4 instanceTint;
layout(location = 10) in vec4 instanceGlow;
// What a vertex takes from white, so that a mesh with no colours, which reads as (0, 0, 0, 1), is unchanged.
layout(location = 11) in vec4 vertexShade;

out vec3 position;
out vec3 normal;
out vec2 uv;
out vec4 shade;
#ifdef FINISHED
flat out float handedness;
#endif
flat out vec4 tint;
flat out vec4 glow;
flat out float cut;

#ifdef SKINNED
mat3x4 bone(float index) {
    int at = int(index + 0.5);
    ivec2 texel = ivec2(at % BONES_A_ROW * 3, at / BONES_A_ROW);
    return mat3x4(
        texelFetch(bones, texel, 0), texelFetch(bones, texel + ivec2(1, 0), 0), texelFetch(bones, texel + ivec2(2, 0), 0));
}

// One loop for both poses of a blend. A software renderer runs both sides of a branch, but does leave a loop early.
mat3x4 skin() {
    int poses = pose.z > 0.0 ? 2 : 1, used = boneWeights.w > 0.0 ? 4 : boneWeights.z > 0.0 ? 3 : boneWeights.y > 0.0 ? 2 : 1;
    mat3x4 sum = mat3x4(0.0);
    int turn = 0;
    do {
        int which = turn >> (poses - 1);
        bool isSecond = (turn & (poses - 1)) == 1;
        float share = isSecond ? pose.z : 1.0 - max(pose.z, 0.0);
        sum += bone((isSecond ? pose.y : pose.x) + boneIndices[which]) * (boneWeights[which] * share);
    } while (++turn < used * poses);
    return sum;
}
#endif

void main() {
    vec4 point = vec4(vertexPosition, 1.0), facing = vec4(vertexNormal, 0.0);
#ifdef SKINNED
    mat3x4 posed = skin();
    point.xyz = point * posed;
    facing.xyz = facing * posed;
#endif
    mat3x4 placed = mat3x4(rowX, rowY, rowZ);
    position = point * placed;
    normal = facing * placed;
    uv = vertexUv;
    shade = vec4(1.0 - vertexShade.rgb, vertexShade.a);
#ifdef FINISHED
    handedness = sign(dot(rowX.xyz, cross(rowY.xyz, rowZ.xyz)));
#endif
    tint = instanceTint;
    glow = instanceGlow;
    cut = pose.w;
#if defined(SHADOW)
    gl_Position = frame.toShadow * vec4(position, 1.0);
#elif defined(HIDDEN)
    // Brought toward the eye, so that grass and kerbs do not count as hiding it.
    gl_Position = frame.toScreen * vec4(position + normalize(frame.eye.xyz - position) * (pose.w > 0.0 ? 0.35 : 1.1), 1.0);
    // An enemy that is rising from the floor is not hidden by it.
    shade.a = pose.w > 0.0 ? 1.0 : position.y - rowY.w;
#elif defined(OUTLINE)
    // About a pixel and a half wide, and set back so that it draws no lines within the figure.
    vec3 away = position - frame.eye.xyz;
#ifdef HALO
    float width = length(away) * 0.0056, behind = 0.3;
#else
    float width = length(away) * (pose.w > 1.5 ? 0.0026 : 0.0014), behind = pose.w > 1.5 ? 0.22 : 0.12;
#endif
    gl_Position = frame.toScreen * vec4(position + direction(normal) * width + direction(away) * behind, 1.0);
#else
    gl_Position = frame.toScreen * vec4(position, 1.0);
#endif
}
