import colorsys


def parse(code):
    return [int(code[i:i + 2], 16) / 255.0 for i in (1, 3, 5)]


def show(rgb):
    return '#' + ''.join(format(int(round(part * 255)), '02X') for part in rgb)


def shades(code, count):
    hue, light, saturation = colorsys.rgb_to_hls(*parse(code))
    return [show(colorsys.hls_to_rgb(hue, (i + 1.0) / (count + 1), saturation)) for i in range(count)]


for name, code in [('brick', '#B22222'), ('sea', '#2E8B57'), ('sky', '#87CEEB')]:
    hue, saturation, value = colorsys.rgb_to_hsv(*parse(code))
    print '{0}: hue {1:.0f}, saturation {2:.0%}'.format(name, hue * 360, saturation)
    print '   ', ' '.join(shades(code, 4))
