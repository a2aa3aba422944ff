package org.blockzoo.service;

import java.util.ArrayList;
import java.util.List;
import org.blockzoo.hash.Digest;
import org.blockzoo.jca.ServiceEntry;
import org.blockzoo.jca.password.Derivation;
import org.blockzoo.jca.password.DerivedKeyFactorySpi;
import org.blockzoo.jca.password.PasswordReader;
import org.blockzoo.jca.password.Pbes2Format;
import org.blockzoo.jca.password.Pbkdf2OidSpi;

/** The key factories that derive a key from a password. */
final class KeyDerivationServices {
  private KeyDerivationServices() {}

  static List<ServiceEntry> all() {
    List<ServiceEntry> services = new ArrayList<>();
    for (Digest digest : List.of(Digest.STREEBOG256, Digest.STREEBOG512)) {
      String name = "PBKDF2WithHmac" + digest;
      services.add(ServiceEntry.keyFactory(name, () -> DerivedKeyFactorySpi.pbkdf2(name, digest)));
    }

    // The rest is what bcpkix asks of a provider that is named to it.
    for (String digest : List.of("SHA1", "SHA224", "SHA256", "SHA384", "SHA512")) {
      services.add(ServiceEntry.jdkKeyFactory("PBKDF2WithHmac" + digest));
    }
    services.addAll(
        ServiceEntry.keyFactory(Pbes2Format.PBKDF2_OID, Pbkdf2OidSpi::new).withPrefixedTwin());
    services.add(
        ServiceEntry.keyFactory(
                "PBKDF2with8BIT",
                () ->
                    DerivedKeyFactorySpi.forFiles(
                        "PBKDF2", PasswordReader.LOW_BYTES, Derivation.pbkdf2(Digest.SHA1)))
            .aliases("PBKDF2withASCII", "PBKDF2WithHmacSHA1And8BIT"));
    services.add(
        ServiceEntry.keyFactory(
            "PBKDF-OpenSSL",
            () ->
                DerivedKeyFactorySpi.forFiles(
                    "OpenSSLPBKDF", PasswordReader.UTF8, Derivation.openSslPem())));
    return services;
  }
}
