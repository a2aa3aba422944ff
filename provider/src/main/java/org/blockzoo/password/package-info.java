/** The password ciphers without the JCA's classes, for the provider and the file tool alike. */
package org.blockzoo.password;
