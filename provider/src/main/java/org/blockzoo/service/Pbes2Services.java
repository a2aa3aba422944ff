package org.blockzoo.service;

import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Lengths;
import org.blockzoo.jca.PlainKeyScheme;
import org.blockzoo.jca.Scheme;
import org.blockzoo.jca.ServiceEntry;
import org.blockzoo.jca.gost.SBoxFormat;
import org.blockzoo.jca.gost.SBoxScheme;
import org.blockzoo.jca.params.CbcIvFormat;
import org.blockzoo.jca.params.ParameterFormat;
import org.blockzoo.jca.password.PasswordKeyFactorySpi;
import org.blockzoo.jca.password.Pbes2Cipher;
import org.blockzoo.jca.password.Pbes2Format;
import org.blockzoo.jca.password.Pbes2Scheme;
import org.blockzoo.jca.password.Prf;
import org.blockzoo.jca.password.SharedPbes2Format;
import org.blockzoo.mode.ModeSet;
import org.blockzoo.mode.block.Cbc;
import org.blockzoo.mode.block.CtrAcpkm;
import org.blockzoo.password.JdkAes;

/** PBES2 over each pair of a function and a {@link CipherOid}, and under its general name. */
final class Pbes2Services {
  private static final String OID = "1.2.840.113549.1.5.13";

  private Pbes2Services() {}

  static List<ServiceEntry> all() {
    List<ServiceEntry> services = new ArrayList<>();
    services.add(ServiceEntry.cipher(Pbes2Scheme.NAME, Pbes2Services::general).oid(OID));
    services.add(keyFactory(Pbes2Scheme.NAME).oid(OID));
    services.add(
        ServiceEntry.parameters(
                Pbes2Scheme.NAME,
                () -> new SharedPbes2Format(new Pbes2Format(Ciphers.ALL, general())))
            .oid(OID));
    for (String cipher : cipherNames()) {
      for (Prf prf : Prf.values()) {
        String name = Pbes2Cipher.serviceName(prf, cipher);
        services.add(ServiceEntry.cipher(name, () -> Pbes2Scheme.named(prf, cipher(cipher))));
        services.add(keyFactory(name));

        services.add(
            ServiceEntry.parameters(
                    name,
                    () -> new Pbes2Format(Ciphers.ALL, Pbes2Scheme.named(prf, cipher(cipher))))
                .writtenAs(OID));
      }
    }
    return services;
  }

  private static Pbes2Scheme general() {
    return Pbes2Scheme.general(Prf.SHA256, cipher("DESede"));
  }

  private static ServiceEntry keyFactory(String name) {
    return ServiceEntry.keyFactory(name, () -> PasswordKeyFactorySpi.forPbes2(name));
  }

  /** No standard gives MGM parameters in PBES2. */
  private static boolean fits(CipherOid row) {
    return row.kind() != CipherOid.Kind.MGM;
  }

  private static String nameOf(CipherOid row) {
    return row.kind() == CipherOid.Kind.CTR_ACPKM_OMAC ? row.cipher() + "-OMAC" : row.cipher();
  }

  private static Set<String> cipherNames() {
    Set<String> names = new LinkedHashSet<>();
    for (CipherOid row : CipherOid.ALL) {
      if (fits(row)) {
        names.add(nameOf(row));
      }
    }
    return names;
  }

  /** A cipher with two identifiers is written under the first. */
  private static Pbes2Cipher cipher(String name) {
    return Ciphers.ALL.stream()
        .filter(cipher -> cipher.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** Built at first use, and not at the provider's start. */
  private static final class Ciphers {
    static final List<Pbes2Cipher> ALL =
        Stream.concat(
                CipherOid.ALL.stream().filter(Pbes2Services::fits).map(Pbes2Services::inPbes2),
                Stream.of(
                    aes(16, "2.16.840.1.101.3.4.1.2"),
                    aes(24, "2.16.840.1.101.3.4.1.22"),
                    aes(32, "2.16.840.1.101.3.4.1.42")))
            .toList();
  }

  /** OpenSSL's engine keeps the short sections here, and writes GOST 28147-89 under set Z. */
  private static Pbes2Cipher inPbes2(CipherOid row) {
    Algorithm algorithm = row.algorithm();
    return switch (row.kind()) {
      case CTR_ACPKM, CTR_ACPKM_OMAC ->
          of(
              row,
              row.ukmScheme(CtrAcpkm.defaultSectionBytes(algorithm.blockBytes())),
              row.format());
      case GCFB -> {
        PlainKeyScheme z = CipherOid.fixed("GOST28147-Z/GCFB/NoPadding");
        yield of(row, SBoxScheme.inContainer(z), new SBoxFormat(z.transformation().algorithm()));
      }
      default -> of(row, row.scheme(), new CbcIvFormat(algorithm));
    };
  }

  private static Pbes2Cipher of(CipherOid row, Scheme scheme, ParameterFormat format) {
    return new Pbes2Cipher(
        nameOf(row),
        row.oid(),
        row.algorithm().keySizes(),
        scheme,
        format,
        /* hasServices= */ true);
  }

  private static Pbes2Cipher aes(int keyBytes, String oid) {
    return new Pbes2Cipher(
        "AES_" + Byte.SIZE * keyBytes,
        oid,
        Lengths.of(keyBytes),
        aesInCbc(),
        new CbcIvFormat(JdkAes.ALGORITHM),
        /* hasServices= */ false);
  }

  private static Scheme aesInCbc() {
    ModeSet modes = ModeSet.of(Cbc.FAMILY);
    try {
      return new PlainKeyScheme(
          modes.parse(JdkAes.ALGORITHM, "CBC/PKCS5Padding"), modes, PlainKeyScheme.Naming.FIXED);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("CBC does not know its own name", e);
    }
  }
}
