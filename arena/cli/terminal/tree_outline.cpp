#include "cli/terminal/tree_outline.hpp"

#include <fmt/format.h>

namespace tankyard::arena {
namespace {

/// For the inside of a Graphviz string, where HTML entities count too.
std::string dot_escaped(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') escaped += '\\';
        escaped += letter;
        if (letter == '&') escaped += "amp;";
    }
    return escaped;
}

}  // namespace

std::string caption(const OutlineNode& node) {
    return node.label.empty() ? node.type : node.type + " \"" + node.label + '"';
}

std::string indented(const Outline& outline, bool numbered) {
    std::string text;
    for (size_t i = 0; i < outline.size(); ++i) {
        if (numbered) text += fmt::format("{:>4}  ", i);
        text.append(2 * outline[i].depth, ' ').append(caption(outline[i])).push_back('\n');
    }
    return text;
}

std::string graphviz(const Outline& outline) {
    std::string text = "digraph tree {\n  ordering=out;\n  node [shape=box, fontname=\"sans-serif\"];\n";
    std::vector<size_t> ancestors;
    for (size_t i = 0; i < outline.size(); ++i) {
        const OutlineNode& node = outline[i];
        const bool leaf = i + 1 == outline.size() || outline[i + 1].depth <= node.depth;
        text += fmt::format("  n{} [label=\"{}{}{}\"{}];\n", i, dot_escaped(node.type),
                            node.label.empty() ? "" : "\\n", dot_escaped(node.label),
                            leaf ? ", style=rounded" : "");
        ancestors.resize(node.depth);
        if (!ancestors.empty()) text += fmt::format("  n{} -> n{};\n", ancestors.back(), i);
        ancestors.push_back(i);
    }
    return text + "}\n";
}

}  // namespace tankyard::arena
