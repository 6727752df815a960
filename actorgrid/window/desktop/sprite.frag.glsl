#version 330

uniform sampler2D atlas;   // premultiplied, so that hidden colours cannot fringe

noperspective in vec2 place;
flat in float opacity;

out vec4 color;

void main() {
    color = texture(atlas, place) * opacity;
}
