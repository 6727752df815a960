#version 330
#define PIXEL_ART 0

uniform sampler2D atlas;   // premultiplied, so that hidden colours cannot fringe

noperspective in vec2 place;
flat in float opacity;
#if PIXEL_ART
flat in float hard;
#endif

out vec4 color;

void main() {
#if PIXEL_ART
    // The nudge decides for a pixel that lies on the very border of two texels.
    vec2 size = vec2(textureSize(atlas, 0));
    color = texture(atlas, mix(place, (floor(place * size + 0.004) + 0.5) / size, hard)) * opacity;
#else
    color = texture(atlas, place) * opacity;
#endif
}
