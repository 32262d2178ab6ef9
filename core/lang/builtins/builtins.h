#pragma once

#include <span>
#include <string_view>

namespace lang {

/// A name that means something before a cart's code has run.
struct Builtin {
    enum class Kind {
        /// A function of the manual.
        Function,
        /// A button or a fill pattern.
        Glyph,
        /// Defined by the cart and called by the console, such as `_draw`.
        Callback,
        /// Undocumented, or a command of PICO-8's prompt.
        Hidden,
    };

    /// P8SCII.
    std::string_view name;
    Kind kind = Kind::Function;
    /// PICO-8 keeps it in a local of the top level, so it stays in sight under any `_ENV`.
    bool isLocal = false;
};

/// Sorted by name.
std::span<const Builtin> builtins();
/// Null if there is none.
const Builtin* findBuiltin(std::string_view name);

} // namespace lang
