// Each ball is a card that faces the eye, on which the fragment shader traces a true sphere.
VARYING vec3 place;
VARYING vec4 sphere;
VARYING vec3 axisX;
VARYING vec3 axisY;
VARYING vec4 paint;
VARYING vec2 marking;
VARYING vec4 asOneLamp;

void MAIN()
{
    vec3 centre = INSTANCE_MODEL_MATRIX[3].xyz;
    float radius = length(INSTANCE_MODEL_MATRIX[0].xyz);
    float range = distance(eye, centre);
    vec3 toEye = (eye - centre) / range;
    vec3 right = normalize(cross(vec3(VIEW_MATRIX[0][1], VIEW_MATRIX[1][1], VIEW_MATRIX[2][1]), toEye));
    float pixel = pixelSize * abs((VIEWPROJECTION_MATRIX * vec4(centre, 1.0)).w);
    float size = radius * range * inversesqrt(max(range * range - radius * radius, 1e-6)) + 1.5 * pixel;

    place = centre + size * (VERTEX.x * right + VERTEX.y * cross(toEye, right));
    sphere = vec4(centre, radius);
    axisX = INSTANCE_MODEL_MATRIX[0].xyz / radius;
    axisY = INSTANCE_MODEL_MATRIX[1].xyz / radius;
    paint = vec4(INSTANCE_COLOR.rgb * INSTANCE_COLOR.rgb, INSTANCE_COLOR.a);
    marking = INSTANCE_DATA.xy;
    // For low quality: the way to the three lamps, taken as one, and their light.
    vec3 sum = vec3(0.0, 0.0, 1e-4);
    for (int lamp = 0; lamp < 3; ++lamp) {
        vec3 way = normalize(lampAt(lamp) - centre);
        sum += way * lampOn(centre, way, lamp, 0.0);
    }
    asOneLamp = vec4(normalize(sum), length(sum));
    POSITION = VIEWPROJECTION_MATRIX * vec4(place, 1.0);
}
