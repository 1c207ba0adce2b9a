// For the cloth and everything solid. UV1 is the vertex's Finish, and how much of the lamps reach it. COLOR.a is the
// same for the rest of the light.
VARYING vec3 place;
VARYING vec3 facing;
VARYING vec4 tint;
VARYING vec2 grain;
VARYING vec4 pattern;
VARYING vec4 coat;

// By Finish. How strongly each channel of `patterns` shows.
const vec4 patternOf[11] = vec4[](
    vec4(0.1, 0.0, 0.0, 0.0),  // Matte
    vec4(0.42, 0.0, 0.0, 0.0), // Fabric
    vec4(0.0, 1.5, 0.0, 0.0),  // Varnish
    vec4(0.0, 0.45, 0.0, 0.0), // Maple
    vec4(0.0, 1.2, 0.0, 0.0),  // Waxed
    vec4(0.0, 0.0, 0.5, 0.0),  // Leather
    vec4(0.0, 0.0, 0.0, 0.0),  // Gloss
    vec4(0.0, 0.0, 0.1, 0.0),  // Metal
    vec4(0.8, 0.0, 0.0, 1.1),  // Carpet
    vec4(0.0, 1.4, 0.0, 0.0),  // Pearl
    vec4(0.0, 0.0, 0.0, 0.0)); // Glow
// The pattern's repeats in a metre.
const vec2 repeatsOf[11] = vec2[](vec2(1.5), vec2(4.0), vec2(0.7, 4.5), vec2(0.8, 9.0), vec2(0.5, 2.6), vec2(7.0),
                                  vec2(1.0), vec2(9.0), vec2(2.2), vec2(22.0, 9.0), vec2(1.0));
// x: the share of light that it mirrors head-on, y: how far that is blurred in radians, z: whether it is metal,
// w: its own light.
const vec4 coatOf[11] = vec4[](
    vec4(0.0, 0.5, 0.0, 0.0),
    vec4(0.0, 0.5, 0.0, 0.0),
    vec4(0.045, 0.03, 0.0, 0.0),
    vec4(0.03, 0.09, 0.0, 0.0),
    vec4(0.025, 0.2, 0.0, 0.0),
    vec4(0.035, 0.33, 0.0, 0.0),
    vec4(0.045, 0.025, 0.0, 0.0),
    vec4(0.5, 0.16, 1.0, 0.0),
    vec4(0.0, 0.5, 0.0, 0.0),
    vec4(0.05, 0.1, 0.0, 0.0),
    vec4(0.0, 0.5, 0.0, 1.0));
const float fullGlow = 12.0;

void MAIN()
{
    int finish = int(UV1.x + 0.5);
    place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    facing = mat3(MODEL_MATRIX) * NORMAL;
    grain = UV0 * repeatsOf[finish];
    pattern = patternOf[finish];
    tint = vec4(COLOR.rgb * COLOR.rgb, COLOR.a);
    // What glows has no use for the lamps, so their share says how brightly it does.
    float glow = coatOf[finish].w * fullGlow * UV1.y;
    coat = vec4(coatOf[finish].xyz, coatOf[finish].w > 0.0 ? -glow : UV1.y);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
#if QUALITY == 0
    // All the light is worked out here, which leaves a software renderer a few products for each pixel.
    vec3 lit = lampsOn(place, facing, 0.1) * UV1.y;
    vec3 light = lampColour * (lit.x + lit.y + lit.z) + ambientOn(place, facing) * COLOR.a;
    tint.rgb = filmed(tint.rgb * (glow > 0.0 ? vec3(glow) : light * (1.0 - 0.6 * coat.z)) + 0.25 * coat.x * (1.0 - coat.z) * light);
    // Wood is in long streaks, and anything else in specks. They fade as they shrink to a pixel.
    vec2 cells = pattern.g > 0.0 ? vec2(0.0, 50.0) : vec2(200.0);
    float pixels = 1.0 / (cells.y * repeatsOf[finish].y * pixelSize * abs(POSITION.w));
    grain *= cells;
    pattern.x = (0.16 * pattern.r + 0.11 * pattern.g + 0.1 * pattern.b) * smoothstep(0.3, 2.0, pixels);
#endif
}
