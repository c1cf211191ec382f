// Fog by distance from the camera's focus, which suits a view from above, and a vignette.
(
    name: "Atmosphere",
    resources: [
        (name: "depthTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "toFrame", kind: Matrix4()),
                (name: "toView", kind: Matrix4()),
                (name: "fogColour", kind: Vector4()),
                // The fog's start and end, and the vignette's strength.
                (name: "shape", kind: Vector4()),
                (name: "focus", kind: Vector3()),
            ]),
            binding: 0,
        ),
    ],
    passes: [
        (
            name: "Primary",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: false),
                depth_write: false,
                stencil_test: None,
                depth_test: None,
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
                out vec2 texCoord;

                void main() {
                    texCoord = vertexTexCoord;
                    gl_Position = properties.toFrame * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                out vec4 FragColor;

                void main() {
                    vec3 position = S_UnProject(vec3(texCoord, texture(depthTexture, texCoord).r), properties.toView);
                    // Never whole, so that the sky shows through.
                    float fog = 0.9 * smoothstep(properties.shape.x, properties.shape.y, distance(position, properties.focus));
                    float light = 1.0 - properties.shape.z * smoothstep(0.25, 0.75, distance(texCoord, vec2(0.5)));
                    FragColor = vec4(properties.fogColour.rgb * fog * light, 1.0 - (1.0 - fog) * light);
                }
            "#,
        ),
    ],
)
