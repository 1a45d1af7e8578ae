// A tree's XML and all that it includes, parsed but not yet made into nodes. Needs pugixml.
#pragma once

#include <tankyard/bt/detail/suggestions.hpp>
#include <tankyard/bt/detail/xml_file.hpp>

#include <functional>
#include <map>
#include <set>

namespace tankyard::bt {

/// For a tree's file and those that it includes, together.
inline constexpr size_t max_xml_bytes = size_t{1} << 20U;
inline constexpr size_t max_xml_files = 100;

/// Gives the bytes of a file, named by its path from the tree's folder with no "." or "..", or throws.
using ReadFile = std::function<std::string(const std::string& name)>;

namespace detail {

class XmlBuilder;

/// With format 3's other name for it.
inline bool is_subtree_tag(std::string_view tag) {
    return tag == "SubTree" || tag == "SubTreePlus";
}

/// For the `count`th port of a node. A subtree's ports are copied each time that it is used.
[[gnu::cold]] inline void check_limits(const Element& element, size_t count, std::string_view name,
                                       std::string_view text) {
    constexpr size_t max_ports = 100;
    constexpr size_t max_bytes = 1000;
    if (count > max_ports) element.fail("a node may have at most " + std::to_string(max_ports) + " ports");
    if (name.size() + text.size() <= max_bytes) return;
    element.fail(detail::in_quotes(name) + " and its value may have at most " + std::to_string(max_bytes) +
                 " bytes");
}

/// The name of the file that an `<include>` means.
inline std::string included_name(const Element& include) {
    const std::string_view path = include.attribute("path");
    if (include.node.attribute("ros_pkg")) include.fail("'ros_pkg' is not supported; give a relative path");
    if (path.empty()) include.fail("<include> needs a 'path'");
    const std::string outside = in_quotes(path) + " is outside the tree's folder; move the file into it";
    if (path.starts_with('/')) include.fail(outside);
    const std::string& from = include.file->name();
    std::string name = from.substr(0, from.rfind('/') + 1);
    for (size_t start = 0; start < path.size();) {
        const size_t end = std::min(path.find_first_of("/\\", start), path.size());
        const std::string_view step = path.substr(start, end - start);
        start = end + 1;
        if (step == "..") {
            if (name.empty()) include.fail(outside);
            name.pop_back();
            name.erase(name.rfind('/') + 1);
        } else if (step != "." && !step.empty()) {
            name.append(step).push_back('/');
        }
    }
    if (!name.empty()) name.pop_back();
    return name;
}

}  // namespace detail

/// The trees of an XML file and its includes, or of a Groot2 project. build_tree() makes nodes of them.
class XmlDocument {
public:
    /// An `<input_port>` of a `<SubTree>` in `<TreeNodesModel>`, with its default.
    struct Setting {
        std::string name;
        std::string value;
        /// The port's element, whose `type`, `min` and `max` describe a parameter.
        detail::Element port{};
    };

    /// Reads the file `name`, then each that it includes. Throws Error, with the file and the line.
    [[gnu::cold]] XmlDocument(const std::string& name, const ReadFile& read) {
        std::vector<std::string> open;
        main_ = choose_main(add_file(name, read(name), read, open));
    }

    /// The ID of the tree to run.
    const std::string& main() const { return main_; }

    /// Whether it holds every tree that its `<SubTree>` tags name.
    [[gnu::cold]] bool is_complete() const {
        const std::set<std::string_view> used = used_as_subtrees();
        return std::all_of(used.begin(), used.end(), [this](auto id) { return trees_.contains(id); });
    }

    /// The entries that the tree of this ID starts with, unless they are given other values.
    std::vector<Setting> settings(std::string_view id) const {
        const auto found = settings_.find(id);
        return found == settings_.end() ? std::vector<Setting>() : found->second;
    }

private:
    friend class detail::XmlBuilder;
    using Element = detail::Element;

    /// `open` holds the files that are waiting for this one. Gives its `<root>`.
    Element add_file(const std::string& name, std::string bytes, const ReadFile& read,
                     std::vector<std::string>& open) {
        bytes_ += bytes.size();
        if (bytes_ > max_xml_bytes) {
            throw Error(name + ": a tree and its includes may have at most " + std::to_string(max_xml_bytes) +
                        " bytes");
        }
        files_.push_back(std::make_shared<detail::XmlFile>(name, std::move(bytes)));
        const Element root = root_of(*files_.back());
        open.push_back(name);
        int models = 0;
        for (const Element& child : root.children()) {
            if (child.tag() == "BehaviorTree") {
                add_tree(child);
            } else if (child.tag() == "include") {
                include(child, read, open);
            } else if (child.tag() == "TreeNodesModel") {
                if (++models > 1) child.fail("a file may have only one <TreeNodesModel>");
                add_settings(child);
            } else {
                constexpr std::string_view tags[] = {"BehaviorTree", "include", "TreeNodesModel"};
                child.fail("<root> cannot hold " + detail::in_quotes(child.tag()) +
                           detail::suggestion(child.tag(), tags));
            }
        }
        open.pop_back();
        return root;
    }

    static Element root_of(const detail::XmlFile& file) {
        const std::vector<Element> tops = Element{&file, file.top()}.children();
        const Element& root = tops.front();
        if (root.tag() != "root") root.fail("the outermost tag must be <root BTCPP_format=\"4\">");
        if (tops.size() > 1) tops[1].fail("nothing may follow </root>");
        const std::string_view format = root.attribute("BTCPP_format");
        if (!format.empty() && format != "4") {
            root.fail("BTCPP_format is " + detail::in_quotes(format) + ", but only format 4 can be read");
        }
        return root;
    }

    void include(const Element& element, const ReadFile& read, std::vector<std::string>& open) {
        const std::string name = detail::included_name(element);
        if (std::find(open.begin(), open.end(), name) != open.end()) {
            std::string cycle;
            for (const std::string& waiting : open) cycle += waiting + " -> ";
            element.fail("the includes form a cycle: " + cycle + name);
        }
        for (const auto& file : files_) {
            if (file->name() == name) return;
        }
        if (files_.size() == max_xml_files) {
            element.fail("a tree may have at most " + std::to_string(max_xml_files) + " files");
        }
        std::string bytes;
        try {
            bytes = read(name);
        } catch (const std::runtime_error& error) {
            element.fail(error.what());
        }
        add_file(name, std::move(bytes), read, open);
    }

    void add_tree(const Element& tree) {
        const std::string_view id = tree.attribute("ID");
        const size_t children = tree.children().size();
        if (children != 1) {
            tree.fail("<BehaviorTree> takes 1 child, not " + std::to_string(children) +
                      "; a Sequence, a Fallback or a Parallel can hold several");
        }
        if (!trees_.emplace(id, tree).second)
            tree.fail("there are two trees with the ID " + detail::in_quotes(id));
    }

    void add_settings(const Element& model) {
        for (const pugi::xml_node subtree : model.node.children("SubTree")) {
            std::vector<Setting> settings;
            for (const pugi::xml_node port : subtree.children()) {
                const std::string value = port.attribute("default").value();
                const std::string name = port.attribute("name").value();
                if (!value.empty() && !name.starts_with('_'))
                    settings.push_back({name, value, {model.file, port}});
                detail::check_limits({model.file, port}, settings.size(), name, value);
            }
            settings_.emplace(subtree.attribute("ID").value(), std::move(settings));
        }
    }

    std::string choose_main(const Element& root) const {
        std::string_view id = root.attribute("main_tree_to_execute");
        if (trees_.empty()) root.fail("there is no <BehaviorTree> here");
        // A Groot2 project only lists files, of which any may hold the tree to run, and say so.
        const bool is_project = root.node.child("BehaviorTree").empty();
        if (is_project && id.empty()) id = named_by_includes();
        if (!id.empty()) return std::string(find_tree(id, root).attribute("ID"));
        // Editors leave the attribute out. Then the tree to run is the one that no other uses.
        const std::set<std::string_view> used = used_as_subtrees();
        std::vector<std::string_view> candidates;
        for (const auto& [name, tree] : trees_) {
            if (trees_.size() == 1 || ((is_project || tree.file == root.file) && !used.contains(name)))
                candidates.push_back(name);
        }
        if (candidates.size() != 1) {
            root.fail("say which tree to run, as in <root main_tree_to_execute=\"" +
                      std::string(trees_.begin()->first) + "\">");
        }
        return std::string(candidates.front());
    }

    /// Empty unless they agree, leaving out any that another tree uses.
    [[gnu::cold]] std::string_view named_by_includes() const {
        const std::set<std::string_view> used = used_as_subtrees();
        std::set<std::string_view> named;
        for (const auto& file : files_) {
            const std::string_view id = root_of(*file).attribute("main_tree_to_execute");
            if (!id.empty() && !used.contains(id)) named.insert(id);
        }
        return named.size() == 1 ? *named.begin() : std::string_view();
    }

    [[gnu::cold]] std::set<std::string_view> used_as_subtrees() const {
        std::set<std::string_view> used;
        for (const auto& [name, tree] : trees_) {
            tree.node.find_node([&](pugi::xml_node node) {
                if (detail::is_subtree_tag(node.name())) used.insert(node.attribute("ID").value());
                return false;
            });
        }
        return used;
    }

    const Element& find_tree(std::string_view id, const Element& user) const {
        if (const auto found = trees_.find(id); found != trees_.end()) return found->second;
        std::vector<std::string_view> ids;
        ids.reserve(trees_.size());
        for (const auto& tree : trees_) ids.push_back(tree.first);
        user.fail("there is no tree with the ID " + detail::in_quotes(id) + detail::suggestion(id, ids));
    }

    /// A script shares its file, to say where a mistake is.
    std::vector<std::shared_ptr<detail::XmlFile>> files_;
    size_t bytes_ = 0;
    std::map<std::string_view, Element> trees_;
    std::map<std::string_view, std::vector<Setting>> settings_;
    std::string main_;
};

}  // namespace tankyard::bt
