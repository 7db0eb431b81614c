/** The screens that compare whole policies: round by round, and along a parameter. */
@NullMarked
package gridsweep.app.survey;

import org.jspecify.annotations.NullMarked;
