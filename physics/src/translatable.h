#pragma once

/// Marks a title that the game shows, so that translators are given it. The engine itself knows only English.
#define TRANSLATABLE(context, text) text
