package gridsweep.world.model;

import gridsweep.formula.Formula;

/**
 * A probability or a reward as a model file gives it.
 *
 * @param text what was written
 * @param constant whether it is a plain number, and so may have been rounded
 */
record Quantity(String text, Formula formula, boolean constant) {}
