#pragma once

#include "console/glyph.h"

#include <string_view>
#include <type_traits>

namespace console {

/// One call of print(). Control codes can wait for frames and play sounds, so it goes in steps, between which it is
/// plain bytes: the text is the caller's, who passes the same one to every step.
class Printer {
public:
    struct Step {
        /// Busy is a break in a long text, in which the caller may pause.
        enum class Kind { Done, Busy, Wait, Sound };
        Kind kind = Kind::Done;
        Cycles cycles = 0;
        /// For Wait.
        int frames = 0;
        /// For Sound: what followed `\a`.
        std::string_view sound;
    };

    /// Prints from the cursor with the pen. Only text that was given no coordinates may scroll the screen.
    Printer(const Memory& memory, bool mayScroll);

    /// Prints P8SCII until it ends or needs the caller.
    Step advance(Memory& memory, std::string_view text);

    /// The largest x and y that the cursor has reached: what print() returns.
    Point extent() const { return m_extent; }

private:
    class Run;

    struct Font {
        bool isCustom = false;
        int width = 0, wideWidth = 0, height = 0;
        Point offset;
        /// The height before any `\^y`.
        int scrollStep = 0;
    };

    void selectFont(const Memory& memory, bool custom);

    TextStyle m_style;
    Font m_font;
    bool m_mayScroll;
    bool m_wraps;
    int m_wrapLimit = cart::layout::side;
    /// 0 leaves it to the font.
    int m_tabWidth = 0;
    /// Frames to wait after each glyph.
    int m_delay = 0;

    int m_position = 0;
    /// How many more times the code at m_position is to be carried out after this once.
    int m_repeats = 0;

    Point m_home, m_extent;
    bool m_hasOwnHome = false;
    /// Of the tallest glyph on this line; 0 before the first.
    int m_lineHeight = 0;
    Point m_lastGlyph;
    int m_lastAdvance = cart::font::advance(' ');
    /// After `\v`, where the cursor returns once a glyph is drawn.
    bool m_isDecorating = false;
    Point m_afterDecoration;
};

static_assert(std::is_trivially_copyable_v<Printer>);

} // namespace console
