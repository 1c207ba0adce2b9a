// What surface.vert hands to the cloth and to everything solid.
VARYING vec3 place;
VARYING vec3 facing;
VARYING vec4 tint;
VARYING vec2 grain;
VARYING vec4 pattern;
VARYING vec4 coat;

// The patterns about zero. Qt Quick 3D has no anisotropic filter, so a surface that is seen aslant takes several
// samples along the way that it recedes.
vec4 patternsAt(vec2 point)
{
    const int samples = 2 * QUALITY;
    vec2 across = dFdx(point);
    vec2 down = dFdy(point);
    bool isWide = dot(across, across) > dot(down, down);
    vec2 longer = isWide ? across : down;
    float size = max(length(longer) / float(samples), length(isWide ? down : across));
    float level = log2(max(size * float(textureSize(patterns, 0).x), 0.01));
    vec4 sum = vec4(0.0);
    for (int index = 0; index < samples; ++index)
        sum += textureLod(patterns, point + longer * ((float(index) + 0.5) / float(samples) - 0.5), level);
    return sum / float(samples) - 0.5;
}
