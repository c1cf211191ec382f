// Lights scenery and figures by the engine's own diffuse formulas, so that a rig looks the same in the editor.

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 shade;
// The colour that multiplies the texture, and the strength of its emission.
flat in vec4 tint;
// A colour laid over it, and how much of the figure has burnt away.
flat in vec4 glow;
// How far scenery is faded. For a figure: 2 for the player's own hero, and 1 for an ally.
flat in float cut;
out vec4 colour;
#ifdef FINISHED
// `finish.surface` is the alpha that is cut out, the opacity, whether it blends, and the depth of the normal map.
flat in float handedness;
#endif

#if defined(SHADOW)
void main() {
#ifdef FINISHED
    if (texture(picture, uv).a * finish.surface.y < finish.surface.x) discard;
#endif
    if (glow.a > 0.4) discard;
}
#elif defined(HIDDEN)
void main() {
    if (shade.a < 0.1 || glow.a > 0.0) discard;
    float edge = 1.0 - abs(dot(direction(normal), direction(frame.eye.xyz - position)));
    colour = cut > 1.5 ? vec4(vec3(0.25, 0.8, 1.2) * (0.45 + edge * edge * 2.0), 0.9)
                       : vec4(vec3(0.42, 0.1, 0.07) * (0.25 + edge * edge * 1.6), 0.5);
}
#elif defined(OUTLINE)
void main() {
    if (glow.a > 0.0) discard;
#ifdef HALO
    colour = vec4(vec3(0.002), 1.0);
#else
    colour = vec4(cut > 1.5 ? vec3(0.7) : vec3(0.002), 1.0);
#endif
}
#else

float sunlight(vec3 facing) {
#ifdef SHADED
    float side = float(textureSize(shadows, 0).x);
    vec3 at = (frame.toShadow * vec4(position + facing * frame.sun.w * 2.2, 1.0)).xyz * 0.5 + 0.5;
    vec2 texel = clamp(at.xy * side - 1.5, 0.0, side - 4.0), part = fract(texel);
    vec4 across = vec4(1.0 - part.x, 1.0, 1.0, part.x), along = vec4(1.0 - part.y, 1.0, 1.0, part.y);
    float lit = 0.0;
    for (int row = 0; row < 4; row++) {
        ivec2 first = ivec2(texel) + ivec2(0, row);
        vec4 depths = vec4(
            texelFetch(shadows, first, 0).r, texelFetch(shadows, first + ivec2(1, 0), 0).r,
            texelFetch(shadows, first + ivec2(2, 0), 0).r, texelFetch(shadows, first + ivec2(3, 0), 0).r);
        lit += along[row] * dot(across, step(at.z - frame.sun.w * 0.02, depths));
    }
    return mix(lit / 9.0, 1.0, smoothstep(0.46, 0.5, max(abs(at.x - 0.5), abs(at.y - 0.5))));
#else
    return 0.92;
#endif
}

#ifdef CUT
// Below 0 where it fades: round the line of sight to the hero, on the camera's side, and above the knee.
float pastTheFade() {
    vec3 from = position - frame.hero.xyz, chest = frame.hero.xyz + vec3(0.0, 0.9, 0.0);
    vec3 sight = normalize(frame.eye.xyz - chest);
    float along = dot(position - chest, sight);
    float aside = length(position - chest - sight * along) / (1.0 - min(along, 14.0) * 0.035);
    return max(max(aside - cut * 4.2, (0.45 - from.y) * 2.0), from.z * 1.5 - 0.3);
}
#endif

#ifdef FINISHED
// By the normal map. Its axes come from how the UVs run across the picture, so the mesh needs no tangents.
vec3 bumped(vec3 facing) {
    vec3 across = cross(dFdy(position), facing), up = cross(facing, dFdx(position));
    vec3 tangent = across * dFdx(uv).x + up * dFdy(uv).x, bitangent = across * dFdx(uv).y + up * dFdy(uv).y;
    vec3 bump = texture(bumps, uv).xyz * 2.0 - 1.0;
    float size = inversesqrt(max(max(dot(tangent, tangent), dot(bitangent, bitangent)), 1e-30));
    return direction((tangent * bump.x - bitangent * bump.y) * size * finish.surface.w + facing * bump.z);
}
#endif

void main() {
    vec4 texel = texture(picture, uv);
    vec3 albedo = toLinear(texel.rgb * tint.rgb) * shade.rgb, facing = direction(normal);
#ifdef FIGURE
    // An ally's cloak takes their colour, and all of them is dimmer than one's own hero.
    bool isAnAlly = cut > 0.5 && cut < 1.5;
    if (isAnAlly) albedo = mix(albedo * 0.5, glow.rgb * albedo.b * 0.3, smoothstep(0.3, 0.6, 1.0 - albedo.r / (albedo.b + 0.01)));
#endif
#ifdef FINISHED
    vec3 glowing = texture(second, uv).rgb;
    vec3 emission = finish.emission.rgb * mix(toLinear(glowing), glowing * albedo, finish.emission.a);
    float alpha = texel.a * finish.surface.y * shade.a;
    facing *= gl_FrontFacing ? handedness : -handedness;
    if (finish.surface.w != 0.0) facing = bumped(facing);
    if (alpha < finish.surface.x) discard;
#else
    vec3 emission = albedo * texture(second, uv).rgb * tint.a;
#ifdef FIGURE
    // What a hero wears is one mesh, and each piece has its glow in its alpha.
    if (cut > 0.5) emission *= shade.a;
#endif
#endif
#ifdef CUT
    float past = pastTheFade();
#ifdef FADED
    if (past >= 0.0) discard;
#else
    if (past < 0.0) discard;
#endif
#endif

    float sun = max(dot(facing, frame.sun.xyz), 0.0) * sunlight(facing);
    vec3 light = frame.ambient.rgb * (0.86 + 0.14 * facing.y) + frame.sunColour.rgb * sun;
    for (int lamp = 0; lamp < int(frame.focus.w); lamp++) {
        vec3 toLamp = frame.lampAt[lamp].xyz - position;
        float squared = dot(toLamp, toLamp) + 0.0001;
        float reach = max(1.0 - squared * frame.lampAt[lamp].w, 0.0);
        light += frame.lampColour[lamp].rgb * (reach * max(dot(facing, toLamp) * inversesqrt(squared), 0.0));
    }
    if (frame.pools.z > 0.0) {
        vec3 pool = textureLod(pooled, (position.xz - frame.pools.xy) * frame.pools.z, 0.0).rgb;
        light += pool * pool * (4.0 * (0.65 + 0.35 * facing.y) * fade(3.0, 6.0, abs(position.y - frame.hero.y)));
    }
    // Many lamps at once would bleach pale things, so reflected light levels off where glow does not.
    vec3 lit = (albedo + 0.008) * light;
    lit = lit / max(0.6 + 0.55 * max(lit.r, max(lit.g, lit.b)), 1.0) + emission;

#ifdef FIGURE
    // A little light of their own and a bright rim keep figures readable on any floor.
    vec3 toEye = normalize(frame.eye.xyz - position);
    float front = max(dot(facing, toEye), 0.0), rim = pow(max(1.0 - front, 0.0), 3.0);
    lit += albedo * (0.025 * front + 0.2 * rim * max(facing.y + 0.4, 0.0)) + frame.ambient.rgb * rim * 0.06;
    lit += frame.sunColour.rgb * sun * 0.05 * pow(max(dot(facing, direction(toEye + frame.sun.xyz)), 0.0), 24.0);
    if (glow.a > 0.0) {
        float left = valueNoise(position.xz * 5.0 + position.y * 4.0) * 0.85 + 0.15 - glow.a;
        if (left < 0.0) discard;
        lit = mix(glow.rgb, lit * (1.0 - glow.a), smoothstep(0.02, 0.1, left));
    } else if (!isAnAlly) {
        // In the figure's own hue, so that a flash never turns a crowd white.
        vec3 hue = (albedo + 0.01) / (max(albedo.r, max(albedo.g, albedo.b)) + 0.01);
        lit += glow.rgb * mix(hue * hue, vec3(1.0), 0.12) * (0.16 + rim * 0.45);
    }
#endif
    colour = vec4(mix(lit, frame.fog.rgb, fogAt(position)), 1.0);
#ifdef FADED
    colour *= mix(1.0, 0.24, smoothstep(0.0, 1.8, -past));
#endif
#ifdef FINISHED
    colour *= mix(1.0, alpha, finish.surface.z);
#endif
}
#endif
