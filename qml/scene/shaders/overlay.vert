// A ribbon's normals point out through its edges. Each edge moves out by a pixel, in which it fades, so that a
// line is smooth and unbroken however far away it is.
VARYING vec3 place;
VARYING vec4 tint;
VARYING vec2 grain;

void MAIN()
{
    place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    vec3 outward = mat3(MODEL_MATRIX) * NORMAL * abs(UV0.x);
    float foreshortening = max(length(cross(outward, normalize(eye - place))), 0.15);
    place += outward * 0.8 * pixelSize * abs((VIEWPROJECTION_MATRIX * vec4(place, 1.0)).w) / foreshortening;
    tint = COLOR;
    grain = UV0;
    POSITION = VIEWPROJECTION_MATRIX * vec4(place, 1.0);
}
