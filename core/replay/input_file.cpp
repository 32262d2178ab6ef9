#include "replay/input_file.h"

#include "cart/model/error.h"
#include "cart/model/lines.h"
#include "lang/syntax/numerals.h"

#include <algorithm>
#include <sstream>

namespace replay {
namespace {

using cart::Message;
using console::Input;

/// Version 2 adds the order of pairs() and the expectations, and 3 a start in a level. A file is written as the first
/// version that has all that it needs.
constexpr int formatVersion = 3;
constexpr int largestImageSide = 4096;

/// Any bytes as one word. The x keeps it from being empty.
std::string toWord(std::string_view bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string word = "x";
    for (const uint8_t byte : bytes)
        word += {digits[byte >> 4], digits[byte & 15]};
    return word;
}

void writeChange(std::ostream& text, Tick tick, const Input& input, const Input& before) {
    const auto line = [&](const char* kind) -> std::ostream& { return text << '\n' << tick << kind; };
    const auto& [x, y, buttons, wheel, movedX, movedY] = input.mouse;
    if (!std::equal(input.buttons.begin(), input.buttons.begin() + 2, before.buttons.begin()))
        line(" ") << (input.buttons[0] | input.buttons[1] << 8);
    for (int player = 2; player < console::playerCount; ++player) {
        if (input.buttons[player] != before.buttons[player])
            line(" player ") << player << ' ' << +input.buttons[player];
    }
    if (x != before.mouse.x || y != before.mouse.y || buttons != before.mouse.buttons)
        line(" mouse ") << x << ' ' << y << ' ' << buttons;
    if (wheel || movedX || movedY)
        line(" motion ") << movedX << ' ' << movedY << ' ' << wheel;
    for (size_t key = 0; key < input.keys.size(); ++key) {
        if (input.keys[key] != before.keys[key])
            line(" key ") << key << ' ' << input.keys[key];
    }
    if (!input.typed.empty())
        line(" typed ") << toWord(input.typed);
    if (input.pasted)
        line(" pasted ") << toWord(*input.pasted);
    if (input.droppedFile)
        line(" file ") << toWord(*input.droppedFile);
    if (input.droppedImage) {
        line(" image ") << input.droppedImage->width << ' ' << input.droppedImage->height;
        for (const uint32_t pixel : input.droppedImage->pixels)
            text << ' ' << (pixel & 0xffffff);
    }
}

/// The words of a line. Each call is false if the next word is not what it asks for.
class Words {
public:
    explicit Words(std::string_view line) : m_stream(std::string(line)) {}

    std::string next() {
        std::string word;
        m_stream >> word;
        return cart::lowerCase(word);
    }

    template <typename Number>
    bool number(Number& result, int64_t least = INT32_MIN, int64_t most = INT32_MAX) {
        int64_t value = 0;
        m_stream >> value;
        result = static_cast<Number>(value);
        return m_stream && value >= least && value <= most;
    }

    bool bytes(std::string& result) {
        const std::string word = next();
        for (size_t at = 1; at + 1 < word.size(); at += 2)
            result += static_cast<char>(lang::digitValue(word[at]) << 4 | lang::digitValue(word[at + 1]));
        return word == toWord(result);
    }

    bool startsWithNumber() { return std::isdigit((m_stream >> std::ws).peek()); }
    bool atEnd() { return m_stream.eof(); }

private:
    std::istringstream m_stream;
};

bool readImage(Words& words, console::DroppedImage& image) {
    if (!words.number(image.width, 0, largestImageSide) || !words.number(image.height, 0, largestImageSide))
        return false;
    for (int pixel = 0; pixel < image.width * image.height; ++pixel) {
        if (!words.number(image.pixels.emplace_back(), 0, 0xffffff))
            return false;
    }
    return true;
}

/// What follows the tick in a line about the player.
bool readInput(const std::string& kind, Words& words, Input& input) {
    console::Mouse& mouse = input.mouse;
    int index = 0;
    bool isDown = false;
    if (kind == "player")
        return words.number(index, 0, console::playerCount - 1) && words.number(input.buttons[index], 0, UINT8_MAX);
    if (kind == "mouse")
        return words.number(mouse.x) && words.number(mouse.y) && words.number(mouse.buttons, 0, 7);
    if (kind == "motion")
        return words.number(mouse.movedX, INT16_MIN, INT16_MAX) && words.number(mouse.movedY, INT16_MIN, INT16_MAX) &&
               words.number(mouse.wheel, INT16_MIN, INT16_MAX);
    if (kind == "key" && words.number(index, 0, UINT8_MAX) && words.number(isDown, 0, 1)) {
        input.keys[index] = isDown;
        return true;
    }
    return (kind == "typed" && words.bytes(input.typed = {})) ||
           (kind == "pasted" && words.bytes(input.pasted.emplace())) ||
           (kind == "file" && words.bytes(input.droppedFile.emplace())) ||
           (kind == "image" && readImage(words, input.droppedImage.emplace()));
}

class Reader {
public:
    explicit Reader(const std::string& file) : m_file(file) {}

    Recording read(std::string_view text) {
        struct Line {
            int number;
            std::string_view text;
        };
        // Lines may come in any order, and each changes what was held before its tick.
        std::multimap<Tick, Line> timed;
        for (m_line = 1; !text.empty(); ++m_line) {
            std::string_view line = cart::takeLine(text);
            line = cart::trimmed(line.substr(0, line.find('#')));
            Words words(line);
            Tick tick = 0;
            if (words.startsWithNumber()) {
                require(words.number(tick, 0));
                timed.emplace(tick, Line{m_line, line});
            } else if (!line.empty()) {
                require(readHeader(words) && words.atEnd());
            }
        }
        for (auto entry = timed.begin(); entry != timed.end();) {
            const Tick tick = entry->first;
            Input input = m_recording.input.at(tick);
            for (; entry != timed.end() && entry->first == tick; ++entry) {
                m_line = entry->second.number;
                Words words(entry->second.text);
                words.next();
                require(readTimed(tick, words, input) && words.atEnd());
            }
            m_recording.input.set(tick, input);
        }
        return std::move(m_recording);
    }

private:
    void require(bool isGood) const {
        if (!isGood)
            throw cart::Error(Message::tr("%1:%2: expected a tick and the buttons (0-65535), such as \"120 16\", or "
                                          "another line of a recording")
                                  .arg(m_file)
                                  .arg(m_line));
    }

    bool readHeader(Words& words) {
        const std::string kind = words.next();
        int version = 0;
        if (kind == "version" && words.number(version, 1)) {
            if (version > formatVersion)
                throw cart::Error(
                    Message::tr("%1:%2: this recording was made by a newer Cartwright").arg(m_file).arg(m_line));
            return true;
        }
        if (kind == "start") {
            cart::LevelPlace& start = m_recording.start.emplace();
            return words.bytes(start.world) && words.bytes(start.level) &&
                   words.number(start.x, INT16_MIN, INT16_MAX) && words.number(start.y, INT16_MIN, INT16_MAX);
        }
        return (kind == "seed" && words.number(m_recording.seed.emplace())) ||
               (kind == "order" && words.number(m_recording.order, 0, UINT32_MAX)) ||
               (kind == "max-cpu" && words.number(m_recording.expected.maxCpu.emplace(), 0)) ||
               (kind == "hang" && words.number(m_recording.expected.hang.emplace(), 1)) ||
               (kind == "ticks" && words.number(m_recording.length.emplace(), 0));
    }

    bool readTimed(Tick tick, Words& words, Input& input) {
        if (words.startsWithNumber()) {
            int buttons = 0;
            const bool isGood = words.number(buttons, 0, UINT16_MAX);
            input.buttons[0] = buttons & 255;
            input.buttons[1] = buttons >> 8;
            return isGood;
        }
        const std::string kind = words.next();
        if (kind == "pictures")
            return tick > 0 && words.number(m_recording.expected.pictures[tick], 0, UINT32_MAX);
        if (kind != "answer")
            return readInput(kind, words, input);
        int turn = 0;
        std::string question;
        AnswerLog::Answer answer;
        if (!words.number(turn, 0) || !words.bytes(question) ||
            (!words.atEnd() && !words.bytes(answer.emplace<std::string>())))
            return false;
        m_recording.answers.set(question, {tick, turn}, answer);
        return true;
    }

    const std::string& m_file;
    int m_line = 0;
    Recording m_recording;
};

} // namespace

std::string toInputFile(const Recording& recording) {
    std::ostringstream text;
    text << "# A recording of play, for cartwright-cli run --input\nversion "
         << (recording.start                                                ? formatVersion
             : recording.order != 0 || recording.expected != Expectations() ? 2
                                                                            : 1);
    if (recording.seed)
        text << "\nseed " << *recording.seed;
    if (recording.length)
        text << "\nticks " << *recording.length;
    if (recording.order != 0)
        text << "\norder " << recording.order;
    if (const auto& start = recording.start)
        text << "\nstart " << toWord(start->world) << ' ' << toWord(start->level) << ' ' << start->x << ' ' << start->y;
    if (recording.expected.maxCpu)
        text << "\nmax-cpu " << *recording.expected.maxCpu;
    if (recording.expected.hang)
        text << "\nhang " << *recording.expected.hang;
    for (const auto& [question, answers] : recording.answers.all()) {
        if (question.starts_with("cart "))
            continue;
        for (const auto& [moment, answer] : answers) {
            const std::string* const bytes = std::get_if<std::string>(&answer);
            text << '\n'
                 << moment.first << " answer " << moment.second << ' ' << toWord(question)
                 << (bytes ? ' ' + toWord(*bytes) : "");
        }
    }
    Input before;
    for (const Tick tick : recording.input.changes()) {
        Input input = recording.input.at(tick);
        writeChange(text, tick, input, before);
        before = std::move(input);
    }
    for (const auto& [tick, hash] : recording.expected.pictures)
        text << '\n' << tick << " pictures " << hash;
    return text.str() + '\n';
}

Recording fromInputFile(std::string_view text, const std::string& file) {
    // A CR that is still here ends a line, in a file whose other lines end otherwise.
    std::string lines(text);
    for (size_t at = 0; (at = lines.find('\r', at)) != std::string::npos; ++at)
        lines[at] = at + 1 < lines.size() && lines[at + 1] == '\n' ? ' ' : '\n';
    return Reader(file).read(lines);
}

} // namespace replay
