#include "console/printer.h"

#include "console/shapes.h"

namespace console {
namespace {

using cart::layout::side;

/// The header of a custom font.
namespace header {
constexpr int width = reg::customFont, wideWidth = width + 1, height = width + 2;
constexpr int offsetX = width + 3, offsetY = width + 4, flags = width + 5, tabWidth = width + 6;
constexpr int adjusts = 0x1, tabsFromHome = 0x2;
} // namespace header

constexpr int firstGlyph = 16;
constexpr int longestRun = 4096;
constexpr int usualTabWidth = 16;
constexpr Cycles byteCost = 2, callCost = 4, scrollCost = 131072;
constexpr Cycles longestStep = 1 << 20;

int parameterValue(int code) {
    if (code >= '0' && code <= '9')
        return code - '0';
    return code >= 'a' ? code - 'a' + 10 : 0;
}

int hexValue(int code) {
    const int value = parameterValue(code >= 'A' && code <= 'F' ? code - 'A' + 'a' : code);
    return value < 16 ? value : 0;
}

} // namespace

/// One step of a Printer. It keeps the cursor, and hands it back to the registers whenever a cart could look.
class Printer::Run {
public:
    Run(Printer& printer, Memory& memory, std::string_view text)
        : m_state(printer), m_style(printer.m_style), m_font(printer.m_font), m_memory(memory), m_text(text),
          m_length(static_cast<int>(text.size())) {
        loadCursor();
    }

    Step run() {
        if (m_state.m_position == 0)
            m_step.cycles += callCost;
        while (m_step.kind == Step::Kind::Done && m_state.m_position <= m_length) {
            if (m_step.cycles > longestStep)
                m_step.kind = Step::Kind::Busy;
            else if (upcoming() >= firstGlyph && isSimple())
                simpleRun();
            else
                nextCode();
        }
        storeCursor();
        return m_step;
    }

private:
    void loadCursor() { m_cursor = {m_memory.cursor(reg::cursorX), m_memory.cursor(reg::cursorY)}; }

    void storeCursor() {
        m_memory.setCursor(reg::cursorX, m_cursor.x);
        m_memory.setCursor(reg::cursorY, m_cursor.y);
    }

    /// A code that is cut short reads zeros, and so swallows the final newline.
    int upcoming() const {
        return m_state.m_position < m_length ? static_cast<uint8_t>(m_text[m_state.m_position]) : 0;
    }

    int read() {
        const int code = upcoming();
        ++m_state.m_position;
        m_step.cycles += byteCost;
        return code;
    }

    int readParameter() { return parameterValue(read()); }

    int readHex(int digits) {
        int value = 0;
        while (digits-- > 0)
            value = value * 16 + hexValue(read());
        return value;
    }

    void stop() { m_state.m_position = m_length + 1; }

    void nextCode() {
        const int start = m_state.m_position;
        const int code = read();
        if (code == 1) {
            repeat();
            return;
        }
        if (code >= firstGlyph)
            character(code);
        else if (start == m_length)
            finish();
        else
            control(code);
        reach();
        if (m_state.m_repeats > 0) [[unlikely]] {
            --m_state.m_repeats;
            // A code's parameters are paid for once.
            m_step.cycles -= byteCost * std::max(0, std::min(m_state.m_position, m_length) - start - 1);
            m_state.m_position = start;
        }
    }

    void repeat() {
        const int times = readParameter();
        m_state.m_repeats = std::max(0, times - 1);
        if (times == 0)
            read();
    }

    void reach() {
        m_state.m_extent = {std::max(m_state.m_extent.x, m_cursor.x), std::max(m_state.m_extent.y, m_cursor.y)};
        // As the registers hold it, so that it cannot overflow.
        m_cursor = {m_cursor.x << 8 >> 8, m_cursor.y << 8 >> 8};
    }

    /// Unlike shapes and sprites, text does not wrap at 16 bits; only the camera's shift does.
    Point shifted(Point point) const {
        const Point offset = camera(m_memory);
        return {point.x + static_cast<int16_t>(-offset.x), point.y + static_cast<int16_t>(-offset.y)};
    }

    void control(int code) {
        switch (code) {
        case 0: stop(); break;
        case 2:
            m_style.solid = true;
            m_style.background = readParameter();
            break;
        case 3: m_cursor.x += readParameter() - 16; break;
        case 4: m_cursor.y += readParameter() - 16; break;
        case 5:
            m_cursor.x += readParameter() - 16;
            m_cursor.y += readParameter() - 16;
            break;
        case 6: command(read()); break;
        case '\a': sound(); break;
        case '\b': m_cursor.x -= m_state.m_lastAdvance; break;
        case '\t': tab(); break;
        case '\n': newline(m_state.m_home.x, lineHeight()); break;
        case '\v': decorate(readParameter()); break;
        case '\f': m_memory.bytes[reg::pen] = readParameter(); break;
        case '\r': m_cursor.x = m_state.m_home.x; break;
        default: m_state.selectFont(m_memory, code == 14); break;
        }
    }

    void command(int letter) {
        switch (letter) {
        case 'd': m_state.m_delay = readParameter(); break;
        case 'c': clear(readParameter()); break;
        case 'h':
            m_state.m_home = m_cursor;
            m_state.m_hasOwnHome = true;
            break;
        case 'g': m_cursor = m_state.m_home; break;
        case 'j':
            m_cursor.x = 4 * readParameter();
            m_cursor.y = 4 * readParameter();
            break;
        case 'r':
            m_state.m_wrapLimit = 4 * readParameter();
            m_state.m_wraps = true;
            break;
        case 's': m_state.m_tabWidth = 4 * readParameter(); break;
        case 'x':
            m_font.width = readParameter();
            m_font.wideWidth = m_font.width + 4;
            break;
        case 'y': m_font.height = readParameter(); break;
        case 'o': outline(); break;
        case '.':
        case ',':
        case ':':
        case ';': oneOff(letter); break;
        case '@':
        case '!': poke(letter == '!'); break;
        case '-': setSwitch(read(), false); break;
        default:
            if (letter >= '1' && letter <= '9')
                wait(1 << (letter - '1'));
            else
                setSwitch(letter, true);
        }
    }

    void setSwitch(int letter, bool on) {
        switch (letter) {
        case 'w': m_style.wide = on; break;
        case 't': m_style.tall = on; break;
        case '=': m_style.stripey = on; break;
        case 'p': m_style.pinball = on; break;
        case 'i': m_style.inverted = on; break;
        case 'b': m_style.padding = on; break;
        case '#': m_style.solid = on; break;
        case 'u': m_style.underlined = on; break;
        case '$': m_state.m_wraps = on; break;
        case 'o': m_style.outline = 0; break;
        default: break;
        }
    }

    void wait(int frames) {
        m_step.kind = Step::Kind::Wait;
        m_step.frames = frames;
    }

    void clear(int colour) {
        const int lineStart = m_memory.cursor(reg::lineStart);
        m_step.cycles += clearScreen(m_memory, colour);
        m_memory.setCursor(reg::lineStart, lineStart);
        m_cursor = {};
    }

    void outline() {
        const int colour = read();
        m_style.hollow = colour == '!';
        m_style.outlineColour = colour == '!' || colour == '$' ? m_memory.bytes[reg::pen] : parameterValue(colour);
        m_style.outline = readHex(2);
    }

    void poke(bool toEnd) {
        int address = readHex(4);
        const int count = toEnd ? m_length : readHex(4);
        storeCursor();
        for (int done = 0; done < count && m_state.m_position < m_length; ++done)
            m_memory.poke(address++, read());
        loadCursor();
        if (toEnd)
            stop();
    }

    /// The sequence ends at a space or a control code, unless that is the parameter of one of its letters.
    void sound() {
        const int start = std::min(m_state.m_position, m_length);
        bool inHeader = true;
        while (upcoming() > ' ') {
            const int letter = read();
            const bool isSetting = inHeader && (letter == 's' || letter == 'z' || letter == 'l');
            if (isSetting || letter == 'i' || letter == 'v' || letter == 'x')
                read();
            if (isSetting && letter == 'l')
                read();
            inHeader = isSetting || (inHeader && letter >= '0' && letter <= '9');
        }
        m_step.kind = Step::Kind::Sound;
        m_step.sound = m_text.substr(start, m_state.m_position - start);
        if (upcoming() == ' ')
            read();
    }

    void tab() {
        const int ofFont = m_font.isCustom ? m_memory.bytes[header::tabWidth] : 0;
        const int width = m_state.m_tabWidth ? m_state.m_tabWidth : ofFont ? ofFont : usualTabWidth;
        const bool fromHome = m_font.isCustom && (m_memory.bytes[header::flags] & header::tabsFromHome);
        const int origin = fromHome ? m_state.m_home.x : 0;
        m_cursor.x = origin + (m_cursor.x - origin + width) / width * width;
    }

    void decorate(int place) {
        m_state.m_isDecorating = true;
        m_state.m_afterDecoration = m_cursor;
        m_cursor = {m_state.m_lastGlyph.x + place % 4 - 2, m_state.m_lastGlyph.y + place / 4 - 8};
    }

    int lineHeight() const { return m_state.m_lineHeight ? m_state.m_lineHeight : m_font.height; }

    /// Scrolls if a line `height` tall no longer fits.
    void newline(int x, int height) {
        m_cursor = {x, m_cursor.y + lineHeight()};
        m_state.m_lineHeight = 0;
        if (overhang(height) > 0)
            scroll(m_font.scrollStep);
    }

    void finish() {
        if (m_memory.bytes[reg::features] & reg::feature::noFinalNewline)
            m_step.cycles -= byteCost;
        else
            newline(m_state.m_hasOwnHome ? m_state.m_home.x : m_memory.cursor(reg::lineStart), m_font.scrollStep);
    }

    /// How far a line of this height would reach below the screen, if that makes it scroll.
    int overhang(int height) const {
        if (!m_state.m_mayScroll || (m_memory.bytes[reg::features] & reg::feature::noScroll))
            return 0;
        return m_cursor.y - camera(m_memory).y + height - side;
    }

    void scroll(int rows) {
        const int gone = std::min(rows, side) * reg::rowSize;
        m_memory.copy(reg::screen, reg::screen + gone, reg::pageSize - gone);
        m_memory.fill(reg::screen + reg::pageSize - gone, 0, gone);
        m_cursor.y -= rows;
        m_step.cycles += scrollCost;
    }

    /// Whether glyphs only need drawing and stepping over, for as long as no control code comes.
    bool isSimple() const {
        return m_style.isBare() && !m_state.m_wraps && !m_state.m_delay && !m_state.m_repeats &&
               !m_state.m_isDecorating && !adjustsWidths() && overhang(m_font.height) <= 0;
    }

    /// Prints glyphs up to the next control code, if isSimple().
    void simpleRun() {
        const BareGlyphs glyphs(m_memory);
        const Point origin = shifted(m_font.offset);
        const int start = m_state.m_position;
        int at = start;
        int x = m_cursor.x;
        int advance = 0;
        Cycles cycles = 0;
        for (const int end = std::min(m_length, start + longestRun);
             at < end && static_cast<uint8_t>(m_text[at]) >= firstGlyph; ++at, x += advance) {
            GlyphCell cell = cellOf(static_cast<uint8_t>(m_text[at]));
            cell.corner = {origin.x + x, origin.y + m_cursor.y};
            cycles += glyphs.draw(cell);
            advance = cell.size.x;
        }
        m_step.cycles += cycles + byteCost * (at - start);
        m_state.m_position = at;
        m_state.m_lineHeight = std::max(m_state.m_lineHeight, m_font.height);
        m_state.m_lastAdvance = advance;
        m_state.m_lastGlyph = {x - advance, m_cursor.y};
        m_cursor.x = x;
        reach();
    }

    bool adjustsWidths() const { return m_font.isCustom && (m_memory.bytes[header::flags] & header::adjusts); }

    GlyphCell cellOf(int code) const {
        return {m_font.isCustom ? m_memory.load<cart::font::Glyph>(reg::customFont + 8 * code)
                                : cart::font::glyph(code),
                {},
                {code < 128 ? m_font.width : m_font.wideWidth, m_font.height},
                m_style.padding};
    }

    void character(int code) {
        GlyphCell cell = cellOf(code);
        if (adjustsWidths()) {
            const int adjustment = m_memory.bytes[reg::customFont + code / 2] >> (code % 2 * 4);
            cell.size.x += (adjustment & 3) - (adjustment & 4);
            cell.corner.y -= adjustment >> 3 & 1;
        }
        place(cell);
    }

    void oneOff(int letter) {
        GlyphCell cell{{}, {}, {8, 8}, m_style.padding && (letter == ',' || letter == ';')};
        for (uint8_t& row : cell.rows)
            row = letter == '.' || letter == ',' ? read() : readHex(2);
        place(cell);
    }

    /// Draws a cell whose corner is relative to the cursor, and moves on.
    void place(GlyphCell& cell) {
        const int height = cell.size.y * m_style.scaleY();
        if (m_state.m_wraps && m_cursor.x + cell.size.x > m_state.m_wrapLimit) [[unlikely]] {
            m_cursor = {m_state.m_home.x, m_cursor.y + lineHeight()};
            m_state.m_lineHeight = 0;
        }
        if (!m_state.m_isDecorating) {
            m_state.m_lastGlyph = m_cursor;
            if (overhang(height) > 0)
                scroll(overhang(height));
        }
        m_state.m_lineHeight = std::max(m_state.m_lineHeight, height);

        cell.corner =
            shifted({m_cursor.x + cell.corner.x + m_font.offset.x, m_cursor.y + cell.corner.y + m_font.offset.y});
        m_step.cycles += drawGlyph(m_memory, cell, m_style);

        if (m_state.m_isDecorating) {
            m_state.m_isDecorating = false;
            m_cursor = m_state.m_lastGlyph = m_state.m_afterDecoration;
        } else {
            m_state.m_lastAdvance = cell.size.x * m_style.scaleX();
            m_cursor.x += m_state.m_lastAdvance;
        }
        if (m_state.m_delay > 0)
            wait(m_state.m_delay);
    }

    Printer& m_state;
    TextStyle& m_style;
    Font& m_font;
    Memory& m_memory;
    std::string_view m_text;
    int m_length;
    Point m_cursor;
    Step m_step;
};

Printer::Printer(const Memory& memory, bool mayScroll)
    : m_mayScroll(mayScroll), m_wraps(memory.bytes[reg::features] & reg::feature::wrapText),
      m_home{memory.cursor(reg::lineStart), memory.cursor(reg::cursorY)},
      m_extent{memory.cursor(reg::cursorX), m_home.y} {
    const int defaults = memory.bytes[reg::textDefaults] & 1 ? memory.bytes[reg::textDefaults] : 0x02;
    m_style.padding = defaults & 0x02;
    m_style.wide = defaults & 0x04;
    m_style.tall = defaults & 0x08;
    m_style.solid = defaults & 0x10;
    m_style.background = memory.bytes[reg::pen] >> 4;
    m_style.inverted = defaults & 0x20;
    m_style.stripey = defaults & 0x40;

    selectFont(memory, defaults & 0x80);
    const auto& bytes = memory.bytes;
    const auto replace = [](int& value, int nibble) { value = nibble ? nibble : value; };
    replace(m_font.width, bytes[reg::textCell] & 15);
    replace(m_font.height, bytes[reg::textCell] >> 4);
    replace(m_font.wideWidth, bytes[reg::textWideAndTab] & 15);
    replace(m_font.offset.x, bytes[reg::textOffset] & 15);
    replace(m_font.offset.y, bytes[reg::textOffset] >> 4);
    if (const int tab = bytes[reg::textWideAndTab] >> 4)
        m_tabWidth = 4 * (tab + 1);
}

Printer::Step Printer::advance(Memory& memory, std::string_view text) {
    return Run(*this, memory, text).run();
}

void Printer::selectFont(const Memory& memory, bool custom) {
    const auto& bytes = memory.bytes;
    if (custom) {
        m_font = {true,
                  bytes[header::width],
                  bytes[header::wideWidth],
                  bytes[header::height],
                  {bytes[header::offsetX], bytes[header::offsetY]}};
    } else {
        m_font = {false, cart::font::advance(0), cart::font::advance(128), cart::font::lineHeight, {}};
    }
    m_font.scrollStep = m_font.height;
}

} // namespace console
