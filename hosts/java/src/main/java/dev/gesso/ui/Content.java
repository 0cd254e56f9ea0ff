package dev.gesso.ui;

/** What a window or a widget holds: a {@link View} or a {@link Component}. */
public sealed interface Content permits Component, Describer {}
