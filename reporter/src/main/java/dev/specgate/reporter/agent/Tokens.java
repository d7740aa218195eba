package dev.specgate.reporter.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;
import java.util.function.IntFunction;

/** Token budgets, counted in the {@code cl100k_base} encoding. */
public final class Tokens {
  /** Other models cut the same text into more pieces. */
  private static final double SHARE = 0.85;

  private static final class Loaded {
    static final Encoding ENCODING =
        Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.CL100K_BASE);
  }

  private Tokens() {}

  public static int count(String text) {
    return Loaded.ENCODING.countTokensOrdinary(text);
  }

  /** The text with the most of {@code parts} that fits the budget, or else that with none. */
  static String fullest(int parts, int budget, IntFunction<String> text) {
    String whole = text.apply(parts);
    if (fits(whole, budget)) {
      return whole;
    }
    int fitting = 0;
    for (int failing = parts; failing - fitting > 1; ) {
      int middle = (fitting + failing) / 2;
      if (fits(text.apply(middle), budget)) {
        fitting = middle;
      } else {
        failing = middle;
      }
    }
    return text.apply(fitting);
  }

  /** A token is at least a byte, so a short answer spares loading the vocabulary. */
  private static boolean fits(String text, int budget) {
    return text.getBytes(UTF_8).length <= SHARE * budget || count(text) <= SHARE * budget;
  }
}
