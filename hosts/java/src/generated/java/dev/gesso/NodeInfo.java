// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

import static dev.gesso.Layout.*;

import java.nio.ByteBuffer;

/**
 * A node as a screen reader knows it. Its bounds are in the units of pointer events.
 *
 * @param node Its id.
 * @param role What it is.
 * @param x Of its corner.
 * @param y Of its corner.
 * @param width Of its box.
 * @param height Of its box.
 * @param visible Whether any of it is in view.
 * @param enabled Whether it takes input.
 * @param focused Whether it has the focus.
 * @param checked Whether it is on.
 * @param selected Whether it is the chosen tab or item.
 * @param expanded Whether its popup or the items under it show.
 * @param value Of a slider, a progress bar or a split pane.
 * @param anchor Where its selection starts, in characters.
 * @param caret Where its selection ends, in characters.
 */
public record NodeInfo(int node, Role role, double x, double y, double width, double height, boolean visible, boolean enabled, boolean focused, boolean checked, boolean selected, boolean expanded, double value, int anchor, int caret) {
    static NodeInfo read(ByteBuffer bytes, int at) {
        return new NodeInfo(
bytes.getInt(at + NODE_INFO_NODE_AT),
Role.of(bytes.getInt(at + NODE_INFO_ROLE_AT)),
bytes.getDouble(at + NODE_INFO_X_AT),
bytes.getDouble(at + NODE_INFO_Y_AT),
bytes.getDouble(at + NODE_INFO_WIDTH_AT),
bytes.getDouble(at + NODE_INFO_HEIGHT_AT),
bytes.getInt(at + NODE_INFO_VISIBLE_AT) != 0,
bytes.getInt(at + NODE_INFO_ENABLED_AT) != 0,
bytes.getInt(at + NODE_INFO_FOCUSED_AT) != 0,
bytes.getInt(at + NODE_INFO_CHECKED_AT) != 0,
bytes.getInt(at + NODE_INFO_SELECTED_AT) != 0,
bytes.getInt(at + NODE_INFO_EXPANDED_AT) != 0,
bytes.getDouble(at + NODE_INFO_VALUE_AT),
bytes.getInt(at + NODE_INFO_ANCHOR_AT),
bytes.getInt(at + NODE_INFO_CARET_AT));
    }
}
