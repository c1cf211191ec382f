// Unlit and see-through: rings, portals, telegraphs and sparks.
// Colours are premultiplied, so an alpha of 0 only adds light and an alpha of 1 covers what is behind.
(
    name: "Glow",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "tint", kind: Vector4(value: (1.0, 1.0, 1.0, 0.5))),
                (name: "useVertexColour", kind: Bool(value: false)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: false),
                depth_write: false,
                stencil_test: None,
                depth_test: Some(Less),
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: One, dfactor: OneMinusSrcAlpha, alpha_sfactor: One, alpha_dfactor: One),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                layout(location = 2) in vec4 vertexColour;
                out vec2 texCoord;
                out vec4 colour;

                void main() {
                    texCoord = vertexTexCoord;
                    colour = properties.useVertexColour ? vertexColour : properties.tint;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                in vec4 colour;
                out vec4 FragColor;

                void main() {
                    vec4 texel = S_SRGBToLinear(texture(diffuseTexture, texCoord));
                    FragColor = vec4(colour.rgb * texel.rgb, colour.a) * texel.a;
                }
            "#,
        ),
    ],
)
