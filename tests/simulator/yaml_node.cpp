#include "tests/simulator/yaml_node.h"

#include <algorithm>
#include <memory>
#include <span>

#include <yaml.h>

#include "tests/simulator/project.h"

namespace facewire::simulator {
namespace {

const YamlNode kMissingNode;

YamlNode copyNode(yaml_document_t& document, const yaml_node_t& node) {
    const auto childAt = [&](int index) {
        return copyNode(document, *yaml_document_get_node(&document, index));
    };
    YamlNode copy;
    if (node.type == YAML_SCALAR_NODE) {
        copy.kind = YamlNode::Kind::Text;
        copy.text.assign(reinterpret_cast<const char*>(node.data.scalar.value),
                         node.data.scalar.length);
    } else if (node.type == YAML_SEQUENCE_NODE) {
        copy.kind = YamlNode::Kind::List;
        const auto& items = node.data.sequence.items;
        copy.children.reserve(items.top - items.start);
        for (const int item : std::span(items.start, items.top)) {
            copy.children.push_back(childAt(item));
        }
    } else {
        copy.kind = YamlNode::Kind::Map;
        const auto& pairs = node.data.mapping.pairs;
        copy.children.reserve(pairs.top - pairs.start);
        for (const yaml_node_pair_t& pair : std::span(pairs.start, pairs.top)) {
            copy.children.push_back(childAt(pair.value));
            copy.children.back().key = childAt(pair.key).text;
        }
    }
    return copy;
}

}  // namespace

const YamlNode& YamlNode::operator[](std::string_view name) const {
    const auto found = std::ranges::find(children, name, &YamlNode::key);
    return found == children.end() ? kMissingNode : *found;
}

const YamlNode& YamlNode::operator[](std::size_t index) const {
    return index < children.size() ? children[index] : kMissingNode;
}

YamlNode parseYaml(std::string_view text) {
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    const std::unique_ptr<yaml_parser_t, void (*)(yaml_parser_t*)> ownsParser(&parser,
                                                                              yaml_parser_delete);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()),
                                 text.size());
    yaml_document_t document;
    if (yaml_parser_load(&parser, &document) == 0) {
        throw Fault("Not YAML, at line " + std::to_string(parser.problem_mark.line) + ": " +
                    parser.problem);
    }
    const std::unique_ptr<yaml_document_t, void (*)(yaml_document_t*)> ownsDocument(
        &document, yaml_document_delete);
    const yaml_node_t* root = yaml_document_get_root_node(&document);
    return root == nullptr ? YamlNode() : copyNode(document, *root);
}

}  // namespace facewire::simulator
