package org.blockzoo.core;

import java.security.ProviderException;
import java.util.Locale;

/** Which kernels may run: the values of {@code -Dblockzoo.backend}. */
public enum Backend {
  /** Whichever kernel has been timed as the fastest. */
  AUTO,
  /** The same, among the kernels that do not use the Vector API. */
  SCALAR,
  /** Vector kernels from the first call, however slow they are until compiled. */
  VECTOR;

  public static final String PROPERTY = "blockzoo.backend";

  private static final String SETTING = property(PROPERTY, "auto").strip().toLowerCase(Locale.ROOT);

  /**
   * The backend that the system property named when this class was first used.
   *
   * @throws ProviderException if the property names none
   */
  public static Backend configured() {
    return switch (SETTING) {
      case "auto" -> AUTO;
      case "scalar" -> SCALAR;
      case "vector" -> VECTOR;
      default ->
          throw new ProviderException(
              PROPERTY + " must be auto, scalar or vector, not '" + SETTING + "'");
    };
  }

  /** Reads a system property. One that a Security Manager hides counts as unset. */
  public static String property(String name, String unset) {
    try {
      return System.getProperty(name, unset);
    } catch (SecurityException hidden) {
      return unset;
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
