/** The commands that edit a map, paint a policy, set values and save. */
@NullMarked
package gridsweep.feature.editor;

import org.jspecify.annotations.NullMarked;
