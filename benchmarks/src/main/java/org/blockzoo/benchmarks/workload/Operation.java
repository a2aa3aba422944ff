package org.blockzoo.benchmarks.workload;

/** A mode and a direction. Unless its name says otherwise, an operation encrypts. */
public enum Operation {
  /** For tasks that are not encryption or decryption. */
  NONE,
  ECB,
  ECB_DECRYPT,
  CTR,
  CBC,
  CBC_DECRYPT,
  CFB,
  CFB_DECRYPT,
  OFB,
  PCBC,
  CTS,
  EAX,
  GCM,
  MGM,
  CTR_ACPKM,
  GOFB,
  GCFB;

  /** The JCA name of the mode. */
  public String mode() {
    return name().replace("_DECRYPT", "").replace('_', '-');
  }

  public boolean decrypts() {
    return name().endsWith("_DECRYPT");
  }

  /** Whether independent blocks are at hand, which a vector kernel needs. */
  public boolean isParallel() {
    return switch (this) {
      case NONE, CBC, CFB, OFB, PCBC, CTS, GCFB -> false;
      default -> true;
    };
  }

  public boolean isGostMode() {
    return this == MGM || this == CTR_ACPKM;
  }

  public boolean isOfGost28147() {
    return this == GOFB || this == GCFB;
  }

  boolean authenticates() {
    return this == EAX || this == GCM || this == MGM;
  }

  public String label() {
    return mode() + (decrypts() ? " decryption" : " encryption");
  }
}
