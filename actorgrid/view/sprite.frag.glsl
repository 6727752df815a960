#version 330

uniform sampler2D atlas;   // premultiplied, so that hidden colours cannot fringe
uniform vec2 atlas_size;

in vec2 texel;
flat in vec4 limits;
flat in float opacity;

out vec4 color;

void main() {
    color = texture(atlas, clamp(texel, limits.xy, limits.zw) / atlas_size) * opacity;
}
