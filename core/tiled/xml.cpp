#include "tiled/xml.h"

#include "cart/model/error.h"
#include "cart/model/lines.h"

#include <expat.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <memory>
#include <optional>
#include <sstream>
#include <utility>

namespace tiled {
namespace {

using cart::Message;

/// Control characters are no XML, and become blanks.
std::string escaped(std::string_view text, bool isAttribute) {
    std::string result;
    for (const char letter : text) {
        const bool isSpace = letter == '\n' || letter == '\t' || letter == '\r';
        if (letter == '&' || letter == '<' || letter == '>' || letter == '"')
            result += letter == '&' ? "&amp;" : letter == '<' ? "&lt;" : letter == '>' ? "&gt;" : "&quot;";
        else if (isSpace && isAttribute)
            result += "&#" + std::to_string(int{letter}) + ';';
        else
            result += static_cast<uint8_t>(letter) < ' ' && !isSpace ? ' ' : letter;
    }
    return result;
}

} // namespace

class XmlElement::Reader {
public:
    explicit Reader(std::string_view text) : m_text(text) {}

    XmlElement read(const std::string& file) {
        XML_Parser parser = m_parser.get();
        XML_SetUserData(parser, this);
        XML_SetElementHandler(
            parser, [](void* self, const char* name, const char** pairs) { of(self).open(name, pairs); },
            [](void* self, const char*) { of(self).close(); });
        XML_SetCharacterDataHandler(
            parser, [](void* self, const char* text, int size) { of(self).m_open.back().m_text.append(text, size); });
        // What an entity stands for has no place of its own in the text.
        XML_SetEntityDeclHandler(parser,
                                 [](void* self, auto...) { of(self).refuse(Message::tr("it declares an entity")); });
        if (XML_Parse(parser, m_text.data(), static_cast<int>(m_text.size()), 1) != XML_STATUS_OK)
            throw cart::Error(
                Message::tr("%1:%2: the XML is damaged: %3")
                    .arg(file)
                    .arg(XML_GetCurrentLineNumber(parser))
                    .arg(m_refusal.value_or(Message::verbatim(XML_ErrorString(XML_GetErrorCode(parser))))));
        XmlElement root = std::move(m_open.front().m_children.front());
        root.m_spelling.after = m_text.substr(m_at);
        return root;
    }

private:
    static constexpr size_t deepest = 48;
    static constexpr int mostElements = 400'000;

    static Reader& of(void* self) { return *static_cast<Reader*>(self); }

    void refuse(const Message& cause) {
        m_refusal = cause;
        XML_StopParser(m_parser.get(), XML_FALSE);
    }

    /// Takes the text up to the tag that is being read, and that tag.
    void take(std::string& before, std::string& tag) {
        const size_t start = std::max<size_t>(XML_GetCurrentByteIndex(m_parser.get()), m_at);
        before = m_text.substr(m_at, start - m_at);
        tag = m_text.substr(start, XML_GetCurrentByteCount(m_parser.get()));
        m_at = start + tag.size();
        m_line += static_cast<int>(std::ranges::count(before, '\n') + std::ranges::count(tag, '\n'));
    }

    void open(const char* name, const char** pairs) {
        XmlElement& element = m_open.emplace_back(name);
        for (; *pairs; pairs += 2)
            element.m_attributes.emplace_back(pairs[0], pairs[1]);
        take(element.m_spelling.before, element.m_spelling.startTag);
        element.m_line = m_line;
        if (m_open.size() > deepest)
            refuse(Message::tr("it is nested more than %1 deep").arg(deepest));
        else if (++m_count > mostElements)
            refuse(Message::tr("it has more than %1 elements").arg(mostElements));
    }

    void close() {
        XmlElement element = std::move(m_open.back());
        m_open.pop_back();
        if (!element.m_spelling.startTag.ends_with("/>"))
            take(element.m_spelling.inside, element.m_spelling.endTag);
        if (!element.m_children.empty())
            element.m_text.clear();
        m_open.back().m_children.push_back(std::move(element));
    }

    std::string_view m_text;
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> m_parser{XML_ParserCreate("UTF-8"), XML_ParserFree};
    /// The first only holds the root.
    std::vector<XmlElement> m_open{1};
    size_t m_at = 0;
    int m_line = 1;
    int m_count = 0;
    std::optional<Message> m_refusal;
};

XmlElement XmlElement::read(std::string_view text, const std::string& file) {
    return Reader(text).read(file);
}

std::string XmlElement::write() const {
    std::string text = m_line == 0 ? "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" : m_spelling.before;
    writeTo(text, "\n");
    return text + (m_line == 0 ? "\n" : m_spelling.after);
}

std::string XmlElement::startTag(bool isEmpty) const {
    if (!m_spelling.startTag.empty() && m_spelling.startTag.ends_with("/>") == isEmpty)
        return m_spelling.startTag;
    std::string tag = '<' + m_name;
    for (const auto& [attribute, value] : m_attributes)
        tag += ' ' + attribute + "=\"" + escaped(value, true) + '"';
    return tag + (isEmpty ? "/>" : ">");
}

void XmlElement::writeTo(std::string& text, const std::string& indent) const {
    const bool isEmpty = m_children.empty() && m_spelling.inside.empty() && m_spelling.endTag.empty();
    text += startTag(isEmpty);
    if (isEmpty)
        return;
    std::string childIndent = indent + ' ';
    for (const XmlElement& child : m_children) {
        const std::string& before = child.m_spelling.before;
        if (const size_t end = before.rfind('\n');
            end != std::string::npos && cart::trimmed(before.substr(end)).empty())
            childIndent = before.substr(end);
        text += child.m_line == 0 && before.empty() ? childIndent : before;
        child.writeTo(text, childIndent);
    }
    const bool isNewlyOpen = m_spelling.endTag.empty();
    text += isNewlyOpen && m_spelling.inside.empty() ? indent : m_spelling.inside;
    text += isNewlyOpen ? "</" + m_name + '>' : m_spelling.endTag;
}

bool XmlElement::has(std::string_view attribute) const {
    return std::ranges::count(m_attributes, attribute, &Attributes::value_type::first) > 0;
}

const std::string& XmlElement::get(std::string_view attribute) const {
    static const std::string none;
    const auto found = std::ranges::find(m_attributes, attribute, &Attributes::value_type::first);
    return found == m_attributes.end() ? none : found->second;
}

double XmlElement::number(std::string_view attribute, double otherwise) const {
    return numberIn(get(attribute), otherwise);
}

int XmlElement::whole(std::string_view attribute, int otherwise) const {
    return static_cast<int>(std::lround(std::clamp(number(attribute, otherwise), -1e9, 1e9)));
}

void XmlElement::set(std::string_view attribute, const std::string& value, std::string_view next) {
    const auto find = [this](std::string_view name) {
        return std::ranges::find(m_attributes, name, &Attributes::value_type::first);
    };
    const auto found = find(attribute);
    if (found != m_attributes.end() && found->second == value)
        return;
    if (found == m_attributes.end())
        m_attributes.emplace(find(next), attribute, value);
    else
        found->second = value;
    m_spelling.startTag.clear();
}

void XmlElement::set(std::string_view attribute, double value) {
    if (!has(attribute) || number(attribute) != value)
        set(attribute, numberText(value));
}

void XmlElement::unset(std::string_view attribute) {
    if (std::erase_if(m_attributes, [&](const auto& pair) { return pair.first == attribute; }) > 0)
        m_spelling.startTag.clear();
}

void XmlElement::setText(std::string text) {
    if (text == m_text)
        return;
    m_spelling.inside = escaped(text, false);
    m_spelling.endTag.clear();
    m_text = std::move(text);
}

XmlElement* XmlElement::child(std::string_view name) {
    const auto found = std::ranges::find(m_children, name, &XmlElement::m_name);
    return found == m_children.end() ? nullptr : &*found;
}

const XmlElement* XmlElement::child(std::string_view name) const {
    const auto found = std::ranges::find(m_children, name, &XmlElement::m_name);
    return found == m_children.end() ? nullptr : &*found;
}

XmlElement& XmlElement::add(XmlElement child, size_t index) {
    return *m_children.insert(m_children.begin() + std::min(index, m_children.size()), std::move(child));
}

void XmlElement::remove(const std::function<bool(const XmlElement&)>& isUnwanted) {
    std::vector<XmlElement> kept;
    std::string comments;
    for (XmlElement& child : m_children) {
        const std::string& before = child.m_spelling.before;
        if (isUnwanted(child)) {
            comments += before.substr(0, before.find_last_not_of(" \t\r\n") + 1);
            continue;
        }
        child.m_spelling.before.insert(0, std::exchange(comments, {}));
        kept.push_back(std::move(child));
    }
    const bool isEmptied = kept.empty() && !m_children.empty();
    m_children = std::move(kept);
    m_spelling.inside.insert(0, comments);
    if (isEmptied && cart::trimmed(m_spelling.inside).empty())
        m_spelling.inside = m_spelling.endTag = "";
}

void XmlElement::forEach(const std::function<void(XmlElement&)>& visit) {
    visit(*this);
    for (XmlElement& child : m_children)
        child.forEach(visit);
}

bool XmlElement::saysTheSameAs(const XmlElement& other) const {
    return m_name == other.m_name && std::ranges::is_permutation(m_attributes, other.m_attributes) &&
           cart::trimmed(m_text) == cart::trimmed(other.m_text) &&
           std::ranges::equal(m_children, other.m_children, &XmlElement::saysTheSameAs);
}

double numberIn(std::string_view text, double otherwise) {
    text = cart::trimmed(text);
    if (text.empty())
        return otherwise;
    if (int64_t whole = 0;
        std::from_chars(text.data(), text.data() + text.size(), whole).ptr == text.data() + text.size() &&
        text.size() < 18)
        return static_cast<double>(whole);
    std::istringstream stream{std::string(text)};
    double value = 0;
    return stream >> value && stream.eof() ? value : otherwise;
}

std::string numberText(double value) {
    std::ostringstream stream;
    stream.precision(10);
    stream << value + 0.0; // never -0
    return stream.str();
}

} // namespace tiled
