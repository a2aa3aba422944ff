package org.blockzoo.service;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.jca.MacScheme;
import org.blockzoo.jca.PlainKeyScheme;
import org.blockzoo.jca.RoundCountScheme;
import org.blockzoo.jca.Scheme;
import org.blockzoo.jca.ServiceEntry;
import org.blockzoo.jca.gost.SBoxFormat;
import org.blockzoo.jca.gost.SBoxScheme;
import org.blockzoo.jca.params.IvFormat;
import org.blockzoo.jca.params.ParameterFormat;
import org.blockzoo.jca.params.RoundCountFormat;
import org.blockzoo.mac.Cmac;

/** The services that every cipher of the catalogue gets. */
final class CipherServices {
  /** Bouncy Castle's names for the same MACs, by cipher. */
  private static final Map<String, List<String>> OTHER_CMAC_NAMES =
      Map.of(
          "DES", List.of("DESCMAC"),
          "DESede", List.of("DESEDECMAC"),
          "Blowfish", List.of("BLOWFISHCMAC"),
          "Kuznyechik", List.of("GOST3412MAC", "GOST3412-2015"));

  /** The ciphers for which a container means one mode, so that a bare name can draw parameters. */
  private static final List<String> WITH_PARAMETER_GENERATOR =
      List.of("DES", "DESede", "Blowfish", "CAST5", "IDEA", "GOST28147");

  /** The ciphers that SunJCE or Bouncy Castle has, whose bare names programs take to mean ECB. */
  private static final Set<String> ECB_BY_DEFAULT =
      Set.of("DES", "DESede", "Blowfish", "CAST5", "IDEA", "RC6", "Kuznyechik", "GOST28147");

  private CipherServices() {}

  /** All but the {@link #cipher} under its own name. */
  static List<ServiceEntry> others(Algorithm algorithm) {
    List<ServiceEntry> services =
        new ArrayList<>(List.of(keyGenerator(algorithm), parameters(algorithm), cmac(algorithm)));
    List<CipherOid> oids = CipherOid.of(algorithm);
    for (CipherOid row : oids) {
      services.addAll(row.services());
    }
    if (WITH_PARAMETER_GENERATOR.contains(algorithm.name())) {
      services.add(
          ServiceEntry.parameterGenerator(algorithm.name(), oids.get(0)::scheme)
              .aliases(algorithm.aliases()));
    }
    return services;
  }

  static ServiceEntry cipher(Algorithm algorithm) {
    return ServiceEntry.cipher(algorithm.name(), () -> schemeOf(algorithm))
        .aliases(algorithm.aliases());
  }

  private static Scheme schemeOf(Algorithm algorithm) {
    PlainKeyScheme bareName =
        new PlainKeyScheme(
            Catalog.transformation(algorithm.name() + "/ECB/PKCS5Padding"),
            Catalog.modesOf(algorithm),
            ECB_BY_DEFAULT.contains(algorithm.name())
                ? PlainKeyScheme.Naming.FREE
                : PlainKeyScheme.Naming.MISSING);
    return SBoxScheme.appliesTo(algorithm)
        ? SBoxScheme.named(bareName)
        : RoundCountScheme.ifOffered(bareName);
  }

  private static ServiceEntry keyGenerator(Algorithm algorithm) {
    return CipherOid.withNamesOf(
        algorithm,
        ServiceEntry.keyGenerator(algorithm.name(), algorithm.keySizes(), algorithm.keyRules()));
  }

  private static ServiceEntry parameters(Algorithm algorithm) {
    return ServiceEntry.parameters(algorithm.name(), () -> formatOf(algorithm))
        .aliases(algorithm.aliases());
  }

  private static ParameterFormat formatOf(Algorithm algorithm) {
    if (SBoxScheme.appliesTo(algorithm)) {
      return new SBoxFormat(algorithm);
    }
    List<CipherOid> oids = CipherOid.of(algorithm);
    return oids.isEmpty()
        ? RoundCountFormat.ifOffered(new IvFormat(algorithm))
        : oids.get(0).format();
  }

  private static ServiceEntry cmac(Algorithm algorithm) {
    MacScheme cmac = MacScheme.withoutParameters(key -> new Cmac(algorithm.newCipher(key)));
    List<String> aliases = new ArrayList<>();
    for (String alias : algorithm.aliases()) {
      aliases.add(alias + "-CMAC");
    }
    return ServiceEntry.mac(algorithm.name() + "-CMAC", algorithm.blockBytes(), cmac)
        .aliases(OTHER_CMAC_NAMES.getOrDefault(algorithm.name(), List.of()))
        .aliases(aliases);
  }
}
