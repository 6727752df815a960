#version 330
#define PIXEL_ART 0
// Four vertices make a sprite. Each fetches the sprite's record and works out how far its glide
// has come, so a frame between two cycles costs Python nothing, however many actors move.

uniform sampler2D records;
uniform float now;
uniform vec2 near;         // a pixel of the grid
uniform vec2 origin;       // where that is, in device pixels from the top left
uniform vec2 snapped_origin;  // the same for what rests, which scrolls by whole device pixels
uniform float scale;       // device pixels for each grid pixel
uniform vec2 framebuffer;
uniform vec2 atlas_size;
uniform bool tiled;        // whether any sprite may meet another edge to edge
uniform float cell_size;

noperspective out vec2 place;  // in the atlas
flat out float opacity;
#if PIXEL_ART
flat out float hard;       // 1 for a sprite whose texels are not blended
#endif

const int RECORDS_PER_ROW = 256;
const int TEXELS_PER_RECORD = 5;

vec4 field(int index) {
    int slot = gl_VertexID >> 2;
    return texelFetch(
        records, ivec2((slot % RECORDS_PER_ROW) * TEXELS_PER_RECORD + index, slot / RECORDS_PER_ROW), 0);
}

void main() {
    vec4 path = field(0) - near.xyxy;  // x and y before, x and y after
    vec4 timing = field(1);    // angle before and after, start, duration (-1: moved from outside)
    vec4 style = field(2);     // scale in x and y, opacity, texels for each grid pixel
    vec4 region = field(3);    // in the atlas: x, y, width, height
    vec4 corners = field(4);   // top left corner seen from the pivot; size in grid pixels

    // Odd sizes turn about the middle of a pixel.
    vec2 pivot = mod(corners.zw, 2.0) / 2.0;
    // A picture is rounded to whole texels. That keeps it crisp, but one that meets its
    // neighbours edge to edge must stretch to fit.
    bool joins = tiled || corners.zw == vec2(cell_size);
    vec2 density = joins ? region.zw / corners.zw : vec2(style.w);

    float t = timing.w > 0.0 ? clamp((now - timing.z) / timing.w, 0.0, 1.0) : 1.0;
    float angle = mix(timing.x, timing.y, t) * sign(style.x * style.y);  // Mirrored turns back.
    float quarters = angle / 90.0;
    bool at_rest = (t == 1.0 || path.xy == path.zw) && timing.w >= 0.0;
    bool aligned = at_rest && abs(quarters - round(quarters)) < 1e-4;

    // A sprite at rest snaps to pixels and is crisp. Any other gets a transparent rim, which
    // anti-aliases its edges.
    float rim = aligned ? 0.0 : 0.5;
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec2 inside = corner * (region.zw + 2.0 * rim) - rim;
    vec2 local = (corners.xy + inside / density) * style.xy;
    float c = cos(radians(angle)), s = sin(radians(angle));
    vec2 turned = vec2(local.x * c - local.y * s, local.x * s + local.y * c);
    vec2 centre = (at_rest ? snapped_origin : origin) + (mix(path.xy, path.zw, t) + pivot) * scale;
    vec2 drawn = region.zw / density * scale * abs(style.xy);

    // An enlarged one at rest keeps away from that rim, or tiles would show seams.
    vec2 widest = max(ceil(drawn - 1e-3), 2.0);
    vec2 inset = aligned ? max(0.5 * (widest - region.zw) / (widest - 1.0), 0.0) : vec2(0.0);
#if PIXEL_ART
    hard = float(drawn.y > region.w - 1e-3);
    inset *= 1.0 - hard;
    // On the move it goes by whole pixels, so that its texels keep their widths.
    if (hard > 0.0 && !at_rest) centre = floor(centre - pivot * scale + 0.49) + pivot * scale;
#endif
    vec2 pixel = centre + turned * scale;
    if (aligned) {  // Neighbours must get the very same number for the edge that they share.
        vec2 edge = round((path.zw + pivot + turned) * 256.0) / 256.0;
        pixel = floor(snapped_origin + edge * scale + 0.49);
    }
    place = (region.xy + inside + inset * (1.0 - 2.0 * corner)) / atlas_size;
    opacity = style.z;
    gl_Position = vec4((pixel / framebuffer * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
