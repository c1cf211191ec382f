// The engine's widget shader works out a gradient for every pixel, which a software renderer pays for in full.
(
    name: "PlainWidget",
    resources: [
        (name: "fyrox_widgetTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    passes: [(
        name: "Forward",
        vertex_shader: r#"
            layout(location = 0) in vec2 corner;
            layout(location = 1) in vec2 cornerUv;
            layout(location = 2) in vec4 cornerTint;
            out vec2 uv;
            out vec4 tint;

            void main() {
                uv = cornerUv;
                tint = cornerTint;
                gl_Position = fyrox_widgetData.projectionMatrix * vec4(corner, 1.0, 1.0);
            }
        "#,
        fragment_shader: r#"
            in vec2 uv;
            in vec4 tint;
            out vec4 colour;

            void main() {
                vec4 texel = texture(fyrox_widgetTexture, uv);
                colour = tint * (fyrox_widgetData.isFont ? vec4(vec3(1.0), texel.r) : texel);
            }
        "#,
    )],
)
