// One parsed XML file, which can say on which line an element stands.
#pragma once

#include <tankyard/bt/node.hpp>

#include <pugixml.hpp>

#include <bit>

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

class XmlFile {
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

private:
    pugi::xml_parse_result parse(pugi::xml_encoding encoding) {
        const auto result =
            document_.load_buffer(bytes_.data(), bytes_.size(), pugi::parse_default, encoding);
        encoding_ = result.encoding;
        return result;
    }

    [[noreturn]] void fail_at(ptrdiff_t offset, const std::string& message, int more_lines = 0) const {
        throw Error(name_ + ":" + std::to_string(line_at(offset) + more_lines) + ": " + message);
    }

    /// pugixml's offsets count the bytes of the text after its conversion to UTF-8.
    int line_at(ptrdiff_t offset) const {
        const bool big = encoding_ == pugi::encoding_utf16_be || encoding_ == pugi::encoding_utf32_be;
        size_t width = 1;
        if (encoding_ == pugi::encoding_utf16_le || encoding_ == pugi::encoding_utf16_be) width = 2;
        if (encoding_ == pugi::encoding_utf32_le || encoding_ == pugi::encoding_utf32_be) width = 4;
        int line = 1;
        uint32_t previous = 0;
        for (size_t at = 0; offset > 0 && at + width <= bytes_.size(); at += width) {
            uint32_t unit = 0;
            for (size_t i = 0; i < width; ++i) {
                unit = unit << 8U | static_cast<unsigned char>(bytes_[at + (big ? i : width - 1 - i)]);
            }
            if (unit == '\r' || (unit == '\n' && previous != '\r')) ++line;
            previous = unit;
            offset -= encoding_ == pugi::encoding_utf8 ? 1 : utf8_length(unit);
        }
        return line;
    }

    static int utf8_length(uint32_t unit) {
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
