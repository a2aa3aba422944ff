package org.blockzoo.benchmarks.results;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A quantity with one score from each pass through the plan. Arithmetic goes pass by pass, so the
 * ratio of two rivals that took turns is free of the machine's drift between passes. Whatever
 * derives from a missing figure is missing.
 */
public record Figure(List<Double> passes) {
  public static final Figure MISSING = new Figure(List.of());

  /** What a table shows in place of a missing figure. */
  public static final String DASH = "–";

  public static Figure exactly(double value) {
    return new Figure(List.of(value));
  }

  public boolean isPresent() {
    return !passes.isEmpty();
  }

  /** The geometric mean, since only then is the ratio of two values the value of their ratio. */
  public double value() {
    return passes.size() == 1
        ? passes.get(0)
        : Math.exp(scores().map(Math::log).average().orElse(Double.NaN));
  }

  public double low() {
    return scores().min().orElse(Double.NaN);
  }

  public double high() {
    return scores().max().orElse(Double.NaN);
  }

  private DoubleStream scores() {
    return passes.stream().mapToDouble(Double::doubleValue);
  }

  /** Combines the scores of each pass. A figure with fewer passes repeats its last one. */
  public Figure with(Figure other, DoubleBinaryOperator operator) {
    if (!isPresent() || !other.isPresent()) {
      return MISSING;
    }
    return new Figure(
        IntStream.range(0, Math.max(passes.size(), other.passes.size()))
            .mapToObj(pass -> operator.applyAsDouble(in(pass), other.in(pass)))
            .toList());
  }

  private double in(int pass) {
    return passes.get(Math.min(pass, passes.size() - 1));
  }

  public Figure over(Figure divisor) {
    return with(divisor, (a, b) -> a / b);
  }

  public Figure over(double divisor) {
    return over(exactly(divisor));
  }

  /** Whether every pass was above a bound. */
  public boolean isClearlyAbove(double bound) {
    return low() > bound;
  }

  public boolean isClearlyBelow(double bound) {
    return high() < bound;
  }

  /** From the value to the farthest pass, as a share of the value. */
  public double relativeSpread() {
    return Math.max(high() - value(), value() - low()) / value();
  }

  /** The value alone. It has a third digit only if the spread leaves the second one firm. */
  public String number() {
    if (!isPresent()) {
      return DASH;
    }
    double secondDigit = Math.pow(10, Math.floor(Math.log10(value())) - 1);
    return digits(relativeSpread() * value() < secondDigit ? 3 : 2);
  }

  /** As a multiple with two digits, for example "4.5×". */
  public String times() {
    return isPresent() ? digits(2) + "×" : DASH;
  }

  /** The same, but with no verdict if each side won a pass. */
  public String ratioText() {
    return isPresent() && !isClearlyAbove(1) && !isClearlyBelow(1) ? "tie" : times();
  }

  /** A no-break space keeps the spread beside its figure. */
  public String spreadText() {
    return high() > low() ? "\u00a0±" + Math.max(1, Math.round(100 * relativeSpread())) + "%" : "";
  }

  private String digits(int count) {
    BigDecimal rounded = BigDecimal.valueOf(value()).round(new MathContext(count));
    int decimals = Math.max(0, count - (rounded.precision() - rounded.scale()));
    return String.format(Locale.ROOT, "%,." + decimals + "f", rounded);
  }
}
