#pragma once

#include "console/console.h"
#include "debug/tracer.h"

#include <span>

namespace debug {

/// What was drawn where, in one frame.
struct Overdraw {
    /// A call of a built-in that wrote to the screen.
    struct Stroke {
        std::string builtIn;
        /// The function that called it.
        std::string function;
        Place place;
        std::string text;
    };
    struct Pixel {
        static constexpr size_t mostKept = 16;

        int writes = 0;
        /// The last of them, the latest last.
        std::vector<int> strokes;
    };

    /// One for each call in the code, however often it ran.
    std::vector<Stroke> strokes;
    /// Of the display, row by row.
    std::vector<Pixel> pixels;
    cart::Picture picture{};
    /// As a Profile has them.
    Sources sources;
};

/// For each pixel of the display, that of the screen's memory which it shows.
std::vector<int> originsOf(const console::Console& console);

/// Finds the pixels that each drawing call writes, whether or not their colour changes. The call is rehearsed on the
/// inverse of the screen, so that any pixel it writes changes there or on the real one. That makes it slow, and lets
/// print() make its sounds twice: it is for a review, which is thrown away.
class PixelTracer : public Tracer {
public:
    PixelTracer();

    /// Follows the screen mode that `console` has.
    Overdraw takeOverdraw(const console::Console& console);

    void callBuiltIn(lua_State* thread, const TValue* function) override;
    void returnTo(CallInfo* call) override;

protected:
    /// The pixels of the screen's memory that a call has just written.
    virtual void takeDrawn(std::span<const int>) {}

private:
    using Screen = std::array<uint8_t, console::reg::pageSize>;

    Screen screen() const;
    void rehearse(lua_State* thread, const TValue* function);
    int strokeOf(BuiltIn builtIn);

    std::map<BuiltIn, bool> m_draws;
    std::map<std::tuple<const Routine*, int, uintptr_t>, int> m_strokeIndex;
    Overdraw m_overdraw;
    std::unique_ptr<console::Console> m_saved;
    /// Of the drawing call that is running; -1 if there is none.
    int m_stroke = -1;
    size_t m_depth = 0;
    Screen m_before{};
    /// The bits that its rehearsal changed.
    Screen m_rehearsed{};
};

} // namespace debug
