package org.blockzoo.benchmarks.workload;

import java.security.GeneralSecurityException;
import java.security.Key;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** A MAC on a block cipher, under a name that Bouncy Castle has too. */
public final class MacWorkload {
  private final Mac mac;
  private final Key key;
  private final byte[] message;

  public MacWorkload(Cell cell) throws GeneralSecurityException {
    String name = cell.algorithm();
    int keyBytes = name.startsWith("GOST") ? 32 : name.matches("DES(?!EDE).*") ? 8 : 16;
    key = new SecretKeySpec(Inputs.bytes(keyBytes, 1), name);
    message = Inputs.bytes(cell.bytes(), 0);
    mac = Mac.getInstance(name, cell.implementation().provider());
    mac.init(key);
  }

  public byte[] underExpandedKey() {
    return mac.doFinal(message);
  }

  public byte[] underNewKey() throws GeneralSecurityException {
    mac.init(key);
    return mac.doFinal(message);
  }
}
