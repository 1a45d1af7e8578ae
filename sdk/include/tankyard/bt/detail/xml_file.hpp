// One parsed XML file, which can say where an element or a part of a script stands.
#pragma once

#include <tankyard/bt/node.hpp>

#include <pugixml.hpp>

#include <bit>
#include <charconv>

namespace tankyard::bt::detail {

/// Whether each byte that starts a UTF-8 sequence is followed by the rest of it.
inline bool looks_like_utf8(std::string_view bytes) {
    int awaited = 0;
    for (const char byte : bytes) {
        const int ones = std::countl_one(static_cast<unsigned char>(byte));
        if ((ones == 1) != (awaited > 0) || ones > 4) return false;
        awaited = ones == 1 ? awaited - 1 : ones > 1 ? ones - 1 : 0;
    }
    return awaited == 0;
}

class XmlFile : public std::enable_shared_from_this<XmlFile> {
public:
    XmlFile(std::string name, std::string bytes) : name_(std::move(name)), bytes_(std::move(bytes)) {
        pugi::xml_parse_result result = parse(pugi::encoding_auto);
        // Windows editors save "ANSI" without saying so.
        if (encoding_ == pugi::encoding_utf8 && !looks_like_utf8(bytes_))
            result = parse(pugi::encoding_latin1);
        if (!result)
            fail_at(result.offset, std::string("this is not well-formed XML: ") + result.description());
    }

    const std::string& name() const { return name_; }
    pugi::xml_node top() const { return document_.root(); }

    [[noreturn]] void fail(pugi::xml_node node, const std::string& message) const {
        // Text starts with the white space that follows the tag before it.
        const std::string_view text = node.value();
        const size_t blank = text.empty() ? 0 : text.find_first_not_of(" \t\n");
        int lines = 0;
        for (const char c : text.substr(0, blank)) lines += c == '\n' ? 1 : 0;
        fail_at(node.offset_debug(), message, lines);
    }

    /// "file:line:column" of the byte `at` of the value that starts at `value`, in an attribute of `element`.
    [[gnu::cold]] std::string locate(pugi::xml_node element, const char* value, size_t at) const {
        // pugixml parses in place, so a value starts where it did in the text, but may have shrunk since.
        Cursor cursor = cursor_at(element.offset_debug() + (value - element.name()));
        for (size_t passed = 0; passed < at && unit_at(cursor.index) != 0;) {
            const uint32_t unit = unit_at(cursor.index);
            size_t units = unit == '\r' && unit_at(cursor.index + 1) == '\n' ? 2 : 1;
            size_t bytes = utf8_bytes(unit);
            if (unit == '&') measure_reference(cursor.index, units, bytes);
            for (; units > 0; --units) step(cursor);
            passed += bytes;
        }
        return name_ + ":" + std::to_string(cursor.line) + ":" + std::to_string(cursor.column);
    }

private:
    struct Cursor {
        /// In code units of the file's own encoding.
        size_t index = 0;
        int line = 1;
        int column = 1;
    };

    pugi::xml_parse_result parse(pugi::xml_encoding encoding) {
        const auto result =
            document_.load_buffer(bytes_.data(), bytes_.size(), pugi::parse_default, encoding);
        encoding_ = result.encoding;
        return result;
    }

    [[noreturn]] void fail_at(ptrdiff_t offset, const std::string& message, int more_lines = 0) const {
        throw Error(name_ + ":" + std::to_string(cursor_at(offset).line + more_lines) + ": " + message);
    }

    /// pugixml's offsets count the bytes of the text after its conversion to UTF-8.
    [[gnu::cold]] Cursor cursor_at(ptrdiff_t offset) const {
        Cursor cursor;
        for (; offset > 0 && cursor.index * unit_width() < bytes_.size(); step(cursor))
            offset -= static_cast<ptrdiff_t>(utf8_bytes(unit_at(cursor.index)));
        return cursor;
    }

    /// A column is a character, however many units it takes.
    void step(Cursor& cursor) const {
        const uint32_t unit = unit_at(cursor.index);
        const bool ends_pair = unit == '\n' && cursor.index > 0 && unit_at(cursor.index - 1) == '\r';
        const bool utf8 = encoding_ == pugi::encoding_utf8;
        const bool continues = utf8 ? unit >> 6U == 2 : unit >> 10U == 0x37;
        const bool byte_order_mark = cursor.index == 0 && unit == (utf8 ? 0xefU : 0xfeffU);
        ++cursor.index;
        if (ends_pair || continues || byte_order_mark) return;
        const bool breaks = unit == '\r' || unit == '\n';
        cursor.line += breaks ? 1 : 0;
        cursor.column = breaks ? 1 : cursor.column + 1;
    }

    /// If a reference such as &lt; or &#233; starts at `index`: the units that it takes, and the bytes that
    /// it stands for. pugixml leaves any other ampersand as it is.
    [[gnu::cold]] void measure_reference(size_t index, size_t& units, size_t& bytes) const {
        constexpr size_t longest = 12;
        std::string name;
        while (name.size() < longest && unit_at(++index) != ';') name += static_cast<char>(unit_at(index));
        uint32_t code = 0;
        if (name.starts_with('#')) {
            const bool hex = name.starts_with("#x");
            std::from_chars(name.data() + (hex ? 2 : 1), name.data() + name.size(), code, hex ? 16 : 10);
        }
        if (code == 0 && name != "lt" && name != "gt" && name != "amp" && name != "apos" && name != "quot")
            return;
        units = name.size() + 2;
        bytes = utf8_length(code);
    }

    size_t unit_width() const {
        if (encoding_ == pugi::encoding_utf32_le || encoding_ == pugi::encoding_utf32_be) return 4;
        return encoding_ == pugi::encoding_utf16_le || encoding_ == pugi::encoding_utf16_be ? 2 : 1;
    }

    /// 0 past the end.
    uint32_t unit_at(size_t index) const {
        const bool big = encoding_ == pugi::encoding_utf16_be || encoding_ == pugi::encoding_utf32_be;
        const size_t width = unit_width();
        uint32_t unit = 0;
        for (size_t i = 0; i < width && (index + 1) * width <= bytes_.size(); ++i)
            unit = unit << 8U | static_cast<unsigned char>(bytes_[index * width + (big ? i : width - 1 - i)]);
        return unit;
    }

    size_t utf8_bytes(uint32_t unit) const {
        return encoding_ == pugi::encoding_utf8 ? 1 : utf8_length(unit);
    }

    static size_t utf8_length(uint32_t unit) {
        const bool half_of_pair = unit >= 0xd800 && unit < 0xe000;
        return unit < 0x80 ? 1 : unit < 0x800 || half_of_pair ? 2 : unit < 0x10000 ? 3 : 4;
    }

    std::string name_;
    std::string bytes_;
    pugi::xml_document document_;
    pugi::xml_encoding encoding_ = pugi::encoding_auto;
};

/// An element, with the file that it is in.
struct Element {
    const XmlFile* file = nullptr;
    pugi::xml_node node;

    std::string_view tag() const { return node.name(); }
    std::string_view attribute(const char* name) const { return node.attribute(name).value(); }
    [[noreturn]] void fail(const std::string& message) const { file->fail(node, message); }

    /// Refuses text between them, which is most often a tag that has lost its "<".
    std::vector<Element> children() const {
        std::vector<Element> elements;
        for (const pugi::xml_node child : node.children()) {
            if (child.type() != pugi::node_element) file->fail(child, "there is text here that is in no tag");
            elements.push_back({file, child});
        }
        return elements;
    }
};

}  // namespace tankyard::bt::detail
