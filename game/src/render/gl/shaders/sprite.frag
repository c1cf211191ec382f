// Colours are premultiplied: an alpha of 0 only adds light, and an alpha of 1 covers what is behind.

// From -1 to 1 across the quad.
in vec2 at;
in vec4 tint;
in vec3 position;
flat in vec3 shape;
// Half the quad's width and length, in metres.
flat in vec2 size;
out vec4 colour;

#if defined(DISC) || defined(LANE)
// `inside` is metres in from the outline, and `behind` is metres behind the front that fills it.
vec4 warning(float inside, float behind, float through) {
    float pixel = fwidth(inside) + 0.004;
#ifdef INTERIOR
    if (inside < 0.2) discard;
#endif
    float outline = fade(0.06 - pixel, 0.06 + pixel, inside);
    float filled = through > 0.0 ? smoothstep(-pixel, pixel, behind) : 0.0;
    float front = filled * exp(-max(behind, 0.0) * 5.0);
    float light = 0.05 + 0.22 * exp(-inside * 3.5) + filled * 0.14 + front * 0.55 + smoothstep(0.88, 1.0, through) * 0.25;
#ifdef HIDDEN
    // Over everything: its outline, with a dark line inside that tells it from any bright effect.
    float keyline = fade(0.24 - pixel, 0.24 + pixel, inside), line = fade(0.15 - pixel, 0.15 + pixel, inside);
    // Its pale core is what shows to an eye that cannot tell its colour from the floor's.
    vec3 hot = tint.rgb * 1.3 + 0.62 * fade(0.035 - pixel * 0.5, 0.035 + pixel * 0.5, abs(inside - 0.075));
    // It thins where it crosses the hero, or a few at once would hide them.
    vec3 chest = frame.hero.xyz + vec3(0.0, 0.95, 0.0) - frame.eye.xyz;
    float shown = mix(0.2, 1.0, smoothstep(0.45, 0.75, length(cross(chest, direction(position - frame.eye.xyz)))));
    return mix(vec4(tint.rgb * front * 0.1, keyline * 0.75), vec4(hot, 0.95), line) * smoothstep(0.0, pixel, inside) * shown;
#endif
    vec4 body = vec4(tint.rgb * light, tint.a * (0.32 + filled * 0.2));
    return mix(body, vec4(tint.rgb * 1.25, tint.a), outline) * smoothstep(0.0, pixel, inside);
}
#endif

void main() {
    float clock = frame.eye.w, radius = length(at);
#if defined(PLAIN)
    colour = tint;
#elif defined(POOL)
    float soft = fade(0.0, 1.0, radius);
    colour = tint * soft * (2.0 - soft) * soft;
#elif defined(DISC)
    // shape: how full it is, the safe middle's share of the radius, and half its arc.
    float inside = (1.0 - radius) * size.x;
    if (shape.y > 0.0) inside = min(inside, (radius - shape.y) * size.x);
    if (shape.z < 3.14) inside = min(inside, sin(clamp(shape.z - abs(atan(at.x, at.y)), -1.5, 1.57)) * radius * size.x);
    colour = warning(inside, (mix(shape.y, 1.0, shape.x) - radius) * size.x, shape.x);
#elif defined(LANE)
    vec2 inside = (1.0 - abs(at)) * size;
    colour = warning(min(inside.x, inside.y), (shape.x * 2.0 - 1.0 - at.y) * size.y, shape.x);
    float chevron = fract((at.y * size.y + abs(at.x) * size.x * 0.7) * 0.7 - clock * 1.5);
#ifndef HIDDEN
    colour.rgb += tint.rgb * 0.1 * smoothstep(0.7, 0.75, chevron) * fade(0.95, 1.0, chevron);
#endif
#elif defined(HOOP)
    // shape.x: the line's width, in metres.
    float off = abs((1.0 - radius) * size.x - shape.x * 2.0) / shape.x;
    colour = tint * (fade(0.2, 0.8, off) + 0.3 * fade(0.0, 2.0, off));
#elif defined(SHOCK)
    // Its wake is as long in metres whatever its size, so that a great one does not flood the picture.
    float inside = (1.0 - radius) * size.x;
    float rays = valueNoise(at / (radius + 0.001) * 11.0 + 40.0);
    float wake = exp(-max(inside, 0.0) / (min(size.x * 0.1, 0.22) * (0.35 + rays * rays * 2.4)));
    colour = tint * (wake * 0.45 + fade(0.04, 0.12, inside) * 0.6) * smoothstep(0.0, 0.03, inside);
#elif defined(SWIPE)
    // shape: how far through its life it is, half its arc, and its thickness.
    float along = atan(at.x, at.y) / shape.y * 0.5 + 0.5;
    float head = 1.0 - pow(1.0 - min(shape.x * 2.2, 1.0), 2.0), tail = shape.x * shape.x * 1.05 - 0.1;
    float body = clamp((along - tail) / max(head - tail, 0.01), 0.0, 1.0);
    float thickness = shape.z * pow(max(sin(PI * pow(body, 1.7)), 0.0), 0.6) + 0.001;
    float inward = (0.98 - radius) / thickness;
    float streaks = 0.55 + 0.6 * valueNoise(vec2(radius * 26.0, along * 1.5));
    float blade = smoothstep(0.0, 0.012, 0.98 - radius) * smoothstep(0.0, 0.35, body) * step(along, min(head, 1.0));
    float edge = fade(0.1, 0.22, inward);
    colour = (tint * fade(0.1, 1.0, inward) * streaks * 0.45 + vec4(vec3(luminance(tint.rgb)), tint.a) * edge * 0.8) * blade;
#elif defined(FLAME)
    // shape.x: a seed.
    float rise = clamp(at.y * 0.5 + 0.5, 0.0, 1.0);
    vec2 flow = vec2(at.x * 1.6 + shape.x * 37.0, rise * 2.6 - clock * 3.4);
    float sway = (valueNoise(flow) - 0.5) * rise * 0.9;
    float width = sqrt(rise) * (1.0 - rise) * 2.1 + 0.001;
    float heat = 1.0 - abs(at.x + sway) / width - rise * valueNoise(flow * 2.1 + 7.0) * 1.1;
    float core = smoothstep(0.5, 0.66, heat - rise * 0.45), skin = smoothstep(0.0, 0.14, heat);
    float peak = max(tint.r, max(tint.g, tint.b)) + 0.0001;
    vec3 cool = tint.rgb * sqrt(tint.rgb / peak), hot = sqrt(tint.rgb * peak);
    vec3 body = mix(cool * 0.75, tint.rgb, smoothstep(0.15, 0.35, heat));
    colour = vec4(mix(body, hot * 1.5, core), tint.a) * skin * smoothstep(0.0, 0.06, rise);
#elif defined(SHAFT)
    float rays = 0.35 + 0.65 * valueNoise(vec2(at.x * 3.5 + shape.x * 53.0 + clock * 0.12, clock * 0.17));
    colour = tint * rays * fade(0.2, 1.0, abs(at.x)) * smoothstep(-1.0, -0.72, at.y) * fade(-0.6, 1.0, at.y);
#elif defined(MIST)
    vec2 drift = at * size * 0.42 + shape.x * 91.0 + vec2(clock * 0.09, clock * 0.035);
    float wisps = valueNoise(drift) * 0.65 + valueNoise(drift * 2.3 - clock * 0.16) * 0.35;
    colour = tint * smoothstep(0.25, 0.85, wisps) * fade(0.15, 1.0, radius);
#elif defined(CHIP)
    float edge = abs(at.x) + abs(at.y);
    colour = vec4(tint.rgb * (at.x > 0.0 ? 1.0 : 0.55), tint.a) * fade(1.0 - fwidth(edge), 1.0, edge);
#elif defined(SNORE)
    vec2 from = abs(at);
    float stroke = min(abs(from.y - 0.6), abs(at.x - at.y) * 0.7);
    colour = tint * fade(0.12, 0.22, stroke) * fade(0.66, 0.78, max(from.x, from.y));
#else
    // shape.z above 0 is a cell of a sheet of six by six, counted from 1.
    vec2 within = at * vec2(0.5, -0.5) + 0.5, cell = vec2(floor(mod(shape.z - 0.5, 6.0)), floor((shape.z - 0.5) / 6.0));
    vec4 texel = texture(picture, shape.z > 0.0 ? (cell + within) / 6.0 : within);
    // shape.y above 0 thins it toward a floor at the height shape.x, so that no edge shows there.
    float lifted = shape.y > 0.0 ? smoothstep(0.0, shape.y, position.y - shape.x) : 1.0;
    colour = vec4(tint.rgb * toLinear(texel.rgb), tint.a) * texel.a * lifted;
#endif
}
