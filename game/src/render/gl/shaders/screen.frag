// The passes over a whole picture, in the order that they run.

in vec2 uv;
out vec4 colour;

// The mean of four points round this one, this many texels away.
vec3 around(vec2 texels) {
    vec2 away = texels / vec2(textureSize(picture, 0));
    vec2 other = vec2(away.x, -away.y);
    vec4 sum = texture(picture, uv + away) + texture(picture, uv - away) + texture(picture, uv + other) + texture(picture, uv - other);
    return sum.rgb * 0.25;
}

#if defined(CORNERS)
vec3 seenAt(vec2 point) {
    float depth = textureLod(picture, point, 0.0).r;
    float away = frame.lens.z * frame.lens.w / (frame.lens.w - depth * (frame.lens.w - frame.lens.z));
    return vec3((point * 2.0 - 1.0) * frame.lens.xy, 1.0) * away;
}

vec3 slope(vec3 here, vec2 centre, vec2 step) {
    vec3 ahead = seenAt(centre + step) - here, behind = here - seenAt(centre - step);
    return abs(ahead.z) < abs(behind.z) ? ahead : behind;
}

void main() {
    vec2 texel = 1.0 / vec2(textureSize(picture, 0));
    vec2 centre = (floor(uv / texel) + 0.5) * texel;
    vec3 here = seenAt(centre);
    vec3 facing = direction(cross(slope(here, centre, vec2(0.0, texel.y)), slope(here, centre, vec2(texel.x, 0.0))));
    // Sixteen turns in a tile of four by four, which the next pass averages.
    float turn = (mod(floor(gl_FragCoord.x), 4.0) * 4.0 + mod(floor(gl_FragCoord.y) * 3.0, 4.0)) / 16.0, shut = 0.0;
    for (int tap = 0; tap < 8; tap++) {
        float angle = float(tap) * 2.39996 + turn * 6.2832, metres = 0.85 * (float(tap) + 0.3 + fract(turn * 5.0)) / 8.0;
        vec3 to = seenAt(centre + vec2(cos(angle), sin(angle)) * metres * 0.5 / (frame.lens.xy * here.z)) - here;
        float span = length(to) + 0.001;
        shut += max(dot(to, facing) / span - 0.18, 0.0) * fade(0.6, 1.5, span);
    }
    colour = vec4(vec3(max(1.0 - shut * 0.27, 0.4)), 1.0);
}
#elif defined(BRIGHT)
void main() {
    vec3 light = min(around(vec2(textureSize(picture, 0).y) / 1080.0), 6.0);
    colour = vec4(light * smoothstep(0.7, 1.7, max(light.r, max(light.g, light.b))), 1.0);
}
#elif defined(BLUR)
void main() {
    colour = vec4(around(vec2(1.0)), 0.45);
}
#elif defined(GRADE)
// The engine's own curve, on luminance alone.
float filmic(float light) {
    return light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14);
}

#ifdef PASSAGE
// The world is wrung into the middle, and a tunnel of the era's light closes over it from the edge.
vec3 passage() {
    float cover = frame.passage.a, clock = frame.eye.w;
    vec2 wide = vec2(frame.lens.x / frame.lens.y, 1.0), from = (uv - 0.5) * wide;
    float radius = length(from) + 0.001, angle = atan(from.y, from.x + 1e-6);
    vec3 world = vec3(0.0);
    for (int tap = 0; tap < 4; tap++) {
        float pull = cover * cover * (float(tap) + grain(gl_FragCoord.xy)) * 0.25;
        float turned = angle + cover * cover * radius * (2.2 + pull * 0.5);
        vec2 at = vec2(cos(turned), sin(turned)) * radius * (1.0 - pull * 0.22) / wide + 0.5;
        world += textureLod(picture, clamp(at, 0.001, 0.999), 0.0).rgb * 0.25;
    }
    float depth = 0.35 / radius + clock * 2.6, twist = angle + log(radius) * 1.1 - clock * 1.2;
    vec2 round_it = vec2(cos(twist), sin(twist));
    float arms = valueNoise(round_it * 2.2 + depth * 0.5), threads = valueNoise(round_it * 13.0 + depth * 0.7 + 20.0);
    float bright = arms * arms * 0.55 + smoothstep(0.62, 0.95, threads) * arms * 1.3;
    vec3 tunnel = frame.passage.rgb * (0.012 + bright * smoothstep(0.03, 0.3, radius) * fade(0.2, 1.25, radius) * 0.6);
    tunnel += mix(frame.passage.rgb, vec3(1.0), 0.55) * exp(-radius * 16.0) * 2.0;
    float past = radius - (1.0 - cover) * 1.5 + 0.2 + arms * 0.16;
    vec3 rim = frame.passage.rgb * exp(-abs(past - 0.06) * 26.0) * smoothstep(0.0, 0.2, cover);
    return mix(world, tunnel, smoothstep(0.0, 0.2, past) * smoothstep(0.0, 0.15, cover)) + rim * (1.0 - cover);
}
#endif

void main() {
#ifdef PASSAGE
    vec3 light = passage();
#else
    vec3 light = texture(picture, uv).rgb;
#endif
#ifdef BLOOM
    light += texture(second, uv).rgb * 0.55;
#endif
    float outward = distance(uv, vec2(0.5)), edge = smoothstep(0.25, 0.75, outward);
    light *= 1.0 - frame.air.z * edge;
    // mood: hurt, drained of colour, and dazzled.
    light = mix(light, luminance(light) * vec3(0.8, 0.88, 1.05), frame.mood.y);
    light = mix(light, vec3(0.3, 0.004, 0.008), frame.mood.x * edge * edge);
    light *= 1.0 + frame.mood.z * 2.5;
    float level = max(luminance(light), 0.00001);
    vec3 shown = clamp(light * (filmic(level * frame.air.w) / level), 0.0, 1.0);
    // Within a step of the sRGB curve, by square roots alone.
    vec3 second_root = sqrt(shown), fourth_root = sqrt(second_root);
    shown = 0.585122 * second_root + 0.78314 * fourth_root - 0.368262 * sqrt(fourth_root);
    colour = vec4(shown + (grain(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
#ifdef CUTOUT
    colour.a = texture(picture, uv).a;
#endif
}
#elif defined(SMOOTH)
// Blurs along any edge that it finds.
void main() {
    vec2 texel = 1.0 / vec2(textureSize(picture, 0));
    vec3 here = texture(picture, uv).rgb;
    vec4 corners = vec4(
        luminance(texture(picture, uv + texel * vec2(-0.5, -0.5)).rgb), luminance(texture(picture, uv + texel * vec2(0.5, -0.5)).rgb),
        luminance(texture(picture, uv + texel * vec2(-0.5, 0.5)).rgb), luminance(texture(picture, uv + texel * vec2(0.5, 0.5)).rgb));
    vec2 along = vec2(corners.z + corners.w - corners.x - corners.y, corners.x + corners.z - corners.y - corners.w);
    float contrast = length(along);
    along = clamp(along / (min(abs(along.x), abs(along.y)) + 0.02), -3.0, 3.0) * texel * 0.3;
    vec3 blurred = (texture(picture, uv + along).rgb + texture(picture, uv - along).rgb) * 0.5;
    colour = vec4(mix(here, blurred, smoothstep(0.04, 0.12, contrast)), 1.0);
}
#endif
