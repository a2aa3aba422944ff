package org.blockzoo.core;

import java.security.ProviderException;
import java.util.Locale;

/**
 * The values of {@code -Dblockzoo.backend}. One that names a kernel pins it, for every call that is
 * long enough. A cipher without that kernel takes it for {@link #SCALAR}.
 */
public enum Backend {
  /** The scalar rule, and the vector kernel once it has won its trial. */
  AUTO,
  /** The basic kernel for short calls, and the cipher's bulk kernel for long ones. */
  SCALAR,
  BASIC,
  ROWS,
  SLICED,
  LOOPS,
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
      case "basic" -> BASIC;
      case "rows" -> ROWS;
      case "sliced" -> SLICED;
      case "loops" -> LOOPS;
      case "vector" -> VECTOR;
      default ->
          throw new ProviderException(
              PROPERTY
                  + " must be auto, scalar, basic, rows, sliced, loops or vector, not '"
                  + SETTING
                  + "'");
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
