package org.blockzoo.benchmarks.results;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.math.BigDecimal;
import java.math.MathContext;

/** Writes numbers short, and an unknown error as JMH does. */
final class Json {
  private static final JsonSerializer<Double> FOUR_DIGITS =
      (number, type, context) ->
          number.isNaN()
              ? new JsonPrimitive("NaN")
              : new JsonPrimitive(
                  BigDecimal.valueOf(number).round(new MathContext(4)).doubleValue());

  static final Gson GSON =
      new GsonBuilder()
          .disableHtmlEscaping()
          .registerTypeAdapter(double.class, FOUR_DIGITS)
          .registerTypeAdapter(Double.class, FOUR_DIGITS)
          .create();

  private Json() {}
}
