package org.blockzoo.service;

import java.util.ArrayList;
import java.util.List;
import org.blockzoo.jca.ServiceEntry;
import org.blockzoo.jca.password.PasswordKeyFactorySpi;
import org.blockzoo.jca.password.Pbes1Format;
import org.blockzoo.jca.password.Pbes1Scheme;
import org.blockzoo.password.PasswordCipher;
import org.jspecify.annotations.Nullable;

/** Each {@link PasswordCipher} with its key factory and its parameters, which share its names. */
final class Pbes1Services {
  private static final String MD5_DES_OID = "1.2.840.113549.1.5.3";
  private static final String SHA1_TRIPLE_DES_OID = "1.2.840.113549.1.12.1.3";

  private Pbes1Services() {}

  static List<ServiceEntry> all() {
    List<ServiceEntry> services = new ArrayList<>();
    for (PasswordCipher cipher : PasswordCipher.values()) {
      String name = cipher.toString();
      List<String> aliases = cipher.names().subList(1, cipher.names().size());
      String oid = oidOf(cipher);
      for (ServiceEntry service :
          List.of(
              ServiceEntry.cipher(name, () -> new Pbes1Scheme(cipher)),
              parameters(cipher).aliases(aliases),
              keyFactory(cipher).aliases(aliases))) {
        services.add(oid == null ? service : service.oid(oid));
      }
      // The JDK finds no identifier by an alias, so a Cipher must know the name it was asked by.
      for (String alias : aliases) {
        services.add(ServiceEntry.cipher(alias, () -> new Pbes1Scheme(cipher, alias)));
      }
    }
    return services;
  }

  private static @Nullable String oidOf(PasswordCipher cipher) {
    return switch (cipher) {
      case SUN_MD5_DES -> MD5_DES_OID;
      case SUN_SHA1_TRIPLE_DES -> SHA1_TRIPLE_DES_OID;
      case BC_SHA1_DES -> "1.2.840.113549.1.5.10";
      case BC_SHA1_TWO_KEY_DES -> "1.2.840.113549.1.12.1.4";
      default -> null;
    };
  }

  /**
   * Two of Bouncy Castle's names are written under the identifier that SunJCE's name answers to.
   */
  private static ServiceEntry parameters(PasswordCipher cipher) {
    ServiceEntry parameters = ServiceEntry.parameters(cipher.toString(), Pbes1Format::new);
    return switch (cipher) {
      case BC_MD5_DES -> parameters.writtenAs(MD5_DES_OID);
      case BC_SHA1_TRIPLE_DES -> parameters.writtenAs(SHA1_TRIPLE_DES_OID);
      default -> parameters;
    };
  }

  private static ServiceEntry keyFactory(PasswordCipher cipher) {
    return switch (cipher) {
      case SUN_MD5_DES, SUN_MD5_TRIPLE_DES, SUN_SHA1_TRIPLE_DES ->
          ServiceEntry.jdkKeyFactory(cipher.toString());
      case BC_MD5_DES -> keyFactory(cipher, "PBEwithMD5andDES");
      case BC_SHA1_DES -> keyFactory(cipher, "PBEwithSHA1andDES");
      case BC_SHA1_TRIPLE_DES -> keyFactory(cipher, "PBEwithSHAandDES3Key-CBC");
      case BC_SHA1_TWO_KEY_DES -> keyFactory(cipher, "PBEwithSHAandDES2Key-CBC");
      case BC_SHA1_IDEA -> keyFactory(cipher, "PBEwithSHAandIDEA-CBC");
    };
  }

  /** For a name that only Bouncy Castle has, with the label that its keys bear. */
  private static ServiceEntry keyFactory(PasswordCipher cipher, String keyAlgorithm) {
    return ServiceEntry.keyFactory(
        cipher.toString(),
        () -> PasswordKeyFactorySpi.forPbes1(keyAlgorithm, new Pbes1Scheme(cipher)));
  }
}
