#pragma once

#include "lang/shapes/name_rules.h"
#include "minify/hints.h"
#include "minify/layout.h"

namespace minify {

/// Ways to hand out names. Which is smaller depends on the cart.
struct Scheme {
    enum class Order {
        /// The most used get the best names.
        ByUse,
        /// Locals in the order that they are declared, which makes the starts of functions alike.
        ByPlace,
        /// Locals that shared a name still do, which keeps the repeats of the source.
        ByOldName,
    };

    Order order = Order::ByOldName;
    /// How many names of one character to use before those of two.
    size_t letters = 27;
    /// Whether the globals that get longer names get them in the order of the code.
    bool longNamesInOrder = false;
};

/// Which names may change, besides those of variables and labels.
enum class RenamedNames { Nothing, Globals, Fields };

/// Gives short names to all that can be renamed, without changing what any name stands for.
class Namer {
public:
    Namer(const lang::Analysis& analysis, const Hints& hints, RenamedNames renaming);

    Names choose(const Scheme& scheme) const;

private:
    /// A symbol, with the field that `_ENV` makes one with it.
    struct Unit {
        const lang::Symbol* symbol = nullptr;
        const lang::Symbol* twin = nullptr;
        int uses = 0;
        bool isFixed = false;
        /// The units that must not have its name, beside those of its own namespace.
        std::vector<int> rivals;
    };

    int indexOf(const lang::Symbol& symbol) const;
    int spaceOf(const lang::Symbol& symbol) const;
    bool keepsName(const lang::Symbol& symbol, const Hints& hints, RenamedNames renaming);
    void findRivals();
    void rankLetters();
    std::vector<std::string> pool(size_t letters) const;
    std::vector<int> ordered(const Scheme& scheme) const;

    const lang::Analysis& m_analysis;
    /// Only if it renames fields.
    std::unique_ptr<const lang::Shapes> m_shapes;
    lang::NameRules m_rules;
    /// By symbol.
    std::vector<Unit> m_units;
    /// Those that a name can hold, from the commonest in the code that keeps its spelling.
    std::string m_letters;
};

} // namespace minify
