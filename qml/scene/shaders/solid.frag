// Wood, leather and metal under varnish. A vertex's alpha is how much grain it shows.
VARYING vec3 place;
VARYING vec3 facing;
VARYING vec4 tint;
VARYING vec2 grain;

void MAIN()
{
    vec3 toEye = normalize(CAMERA_POSITION - place);
    vec3 normal = normalize(dot(facing, toEye) < 0.0 ? -facing : facing);
    vec3 lamp = vec3(clamp(place.x, 0.2 * tableSize.x, 0.8 * tableSize.x), 0.5 * tableSize.y, lampHeight);
    vec3 toLamp = normalize(lamp - place);
    float light = 0.56 + 0.2 * normal.z + 0.38 * max(dot(normal, toLamp), 0.0) + 0.12 * dot(normal, toEye);

    vec3 figure = texture(speckle, grain * vec2(0.9, 5.0)).rgb;
    vec3 colour = tint.rgb * (1.0 + tint.a * (figure.g - 0.5) * vec3(0.8, 0.95, 1.0)) * light;

    float mirror = max(dot(normal, normalize(toLamp + toEye)), 0.0);
    float grazing = 1.0 - dot(normal, toEye);
    grazing *= grazing;
    // The darker a thing is painted, the deeper in a pocket or under the table it lies, away from the lamp.
    float exposed = min(tint.r * 6.0, 1.0);
    colour += exposed * vec3(1.0, 0.92, 0.8) * (0.2 * pow(mirror, 70.0) + 0.07 * grazing * grazing);
    FRAGCOLOR = vec4(tint.b > 0.99 ? vec3(1.0, 0.96, 0.85) : colour, 1.0);
}
