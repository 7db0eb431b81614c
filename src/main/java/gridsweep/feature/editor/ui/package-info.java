/** The editor's page, with its tools and panels. */
@NullMarked
package gridsweep.feature.editor.ui;

import org.jspecify.annotations.NullMarked;
