package dev.specgate.engine.tolerance;

import static java.lang.Math.abs;
import static java.lang.Math.atan2;
import static java.lang.Math.cbrt;
import static java.lang.Math.cos;
import static java.lang.Math.exp;
import static java.lang.Math.hypot;
import static java.lang.Math.pow;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;
import static java.lang.Math.toDegrees;
import static java.lang.Math.toRadians;

/** A CIELAB colour under D65. */
record Lab(double l, double a, double b) {
  static Lab of(Colour colour) {
    double r = linear(colour.red());
    double g = linear(colour.green());
    double b = linear(colour.blue());
    double x = compress((0.4124564 * r + 0.3575761 * g + 0.1804375 * b) / 0.95047);
    double y = compress(0.2126729 * r + 0.7151522 * g + 0.0721750 * b);
    double z = compress((0.0193339 * r + 0.1191920 * g + 0.9503041 * b) / 1.08883);
    return new Lab(116 * y - 16, 500 * (x - y), 200 * (y - z));
  }

  /** CIEDE2000, after Sharma, Wu and Dalal (2005). */
  double distance(Lab other) {
    double stretch = 1.5 - chromaWeight((hypot(a, b) + hypot(other.a, other.b)) / 2) / 2;
    double c1 = hypot(a * stretch, b);
    double c2 = hypot(other.a * stretch, other.b);
    double h1 = hue(a * stretch, b);
    double h2 = hue(other.a * stretch, other.b);

    boolean wraps = abs(h2 - h1) > 180;
    double turn = wraps ? h2 - h1 - Math.copySign(360, h2 - h1) : h2 - h1;
    double meanHue = c1 * c2 == 0 ? h1 + h2 : ((h1 + h2) / 2 + (wraps ? 180 : 0)) % 360;
    double meanChroma = (c1 + c2) / 2;
    double offMid = pow((l + other.l) / 2 - 50, 2);
    double t =
        1
            - 0.17 * cos(toRadians(meanHue - 30))
            + 0.24 * cos(toRadians(2 * meanHue))
            + 0.32 * cos(toRadians(3 * meanHue + 6))
            - 0.20 * cos(toRadians(4 * meanHue - 63));

    double lightness = (other.l - l) / (1 + 0.015 * offMid / sqrt(20 + offMid));
    double chroma = (c2 - c1) / (1 + 0.045 * meanChroma);
    double hue = 2 * sqrt(c1 * c2) * sin(toRadians(turn / 2)) / (1 + 0.015 * meanChroma * t);
    double rotation =
        -2 * chromaWeight(meanChroma) * sin(toRadians(60 * exp(-pow((meanHue - 275) / 25, 2))));
    return sqrt(lightness * lightness + chroma * chroma + hue * hue + rotation * chroma * hue);
  }

  private static double chromaWeight(double chroma) {
    return sqrt(pow(chroma, 7) / (pow(chroma, 7) + pow(25, 7)));
  }

  private static double hue(double a, double b) {
    double degrees = toDegrees(atan2(b, a));
    return degrees < 0 ? degrees + 360 : degrees;
  }

  private static double linear(double channel) {
    return channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4);
  }

  private static double compress(double t) {
    return t > 216.0 / 24389 ? cbrt(t) : (24389.0 / 27 * t + 16) / 116;
  }
}
