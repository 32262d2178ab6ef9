#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// The files of the map editor Tiled. They are edited in place, so that what we do not understand stays as it is.
namespace tiled {

/// An element that remembers how it was spelled, and is written so until it is changed.
class XmlElement {
public:
    using Attributes = std::vector<std::pair<std::string, std::string>>;

    XmlElement() = default;
    explicit XmlElement(std::string name, Attributes attributes = {}, std::vector<XmlElement> children = {})
        : m_name(std::move(name)), m_attributes(std::move(attributes)), m_children(std::move(children)) {}
    /// The root of a file in UTF-8. Throws cart::Error.
    static XmlElement read(std::string_view text, const std::string& file);
    /// As a whole file.
    std::string write() const;

    const std::string& name() const { return m_name; }
    /// From 1; 0 for a new one.
    int line() const { return m_line; }

    const Attributes& attributes() const { return m_attributes; }
    bool has(std::string_view attribute) const;
    /// Empty if it has none.
    const std::string& get(std::string_view attribute) const;
    /// `otherwise` unless it holds a number.
    double number(std::string_view attribute, double otherwise = 0) const;
    /// The same, rounded, and kept to a billion either way.
    int whole(std::string_view attribute, int otherwise = 0) const;
    /// A new one goes before `next`, or else last.
    void set(std::string_view attribute, const std::string& value, std::string_view next = {});
    void set(std::string_view attribute, double value);
    void unset(std::string_view attribute);

    /// The characters directly within it.
    const std::string& text() const { return m_text; }
    /// For one that has no children.
    void setText(std::string text);

    std::vector<XmlElement>& children() { return m_children; }
    const std::vector<XmlElement>& children() const { return m_children; }
    /// The first of that name, or null.
    XmlElement* child(std::string_view name);
    const XmlElement* child(std::string_view name) const;
    XmlElement& add(XmlElement child, size_t index = SIZE_MAX);
    /// The comments before them stay.
    void remove(const std::function<bool(const XmlElement&)>& isUnwanted);
    /// Calls `visit` for it and for all within it.
    void forEach(const std::function<void(XmlElement&)>& visit);

    /// However the two are spelled.
    bool saysTheSameAs(const XmlElement& other) const;

private:
    class Reader;

    /// Each is empty where it is to be made anew.
    struct Spelling {
        /// `before` is all since the last tag, and `inside` all that follows the last child.
        std::string before, startTag, inside, endTag;
        /// Of the root.
        std::string after;
    };

    void writeTo(std::string& text, const std::string& indent) const;
    std::string startTag(bool isEmpty) const;

    std::string m_name;
    Attributes m_attributes;
    std::vector<XmlElement> m_children;
    std::string m_text;
    Spelling m_spelling;
    int m_line = 0;
};

/// As Tiled spells numbers. `otherwise` unless all of the text is one.
double numberIn(std::string_view text, double otherwise = 0);
std::string numberText(double value);

} // namespace tiled
