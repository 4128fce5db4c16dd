import CallLayout
import CallSeating
import Combine
import SwiftUI

/// Tells SwiftUI when a session has changed.
@MainActor
final class ObservedCall: ObservableObject {
  let session: CallSession

  init(_ session: CallSession) {
    self.session = session
    let earlier = session.onChange
    session.onChange = { [weak self] in
      earlier()
      self?.objectWillChange.send()
    }
  }
}

/// A call in SwiftUI. A swipe turns the page, and a double tap pins a tile.
struct CallView<Video: View>: View {
  @ObservedObject var call: ObservedCall
  /// Gives your SDK's view of a stream. It must fill whatever frame it is given.
  let video: (TileID<String>) -> Video
  @Environment(\.displayScale) private var scale: CGFloat

  var body: some View {
    GeometryReader { proxy in
      let edges = proxy.safeAreaInsets
      let safe = LayoutInsets(top: edges.top, left: edges.leading, bottom: edges.bottom, right: edges.trailing)
      let screen = LayoutSize(
        width: proxy.size.width + safe.left + safe.right, height: proxy.size.height + safe.top + safe.bottom)
      ZStack {
        Color.black
        ForEach(call.session.grid.tiles) { tile in
          picture(of: tile).placed(in: CGRect(tile.frame)).zIndex(Double(tile.z))
        }
        if let more = call.session.grid.more {
          Text("+\(more.count)").foregroundColor(.white).placed(in: CGRect(more.frame))
        }
      }
      .ignoresSafeArea()
      .gesture(
        DragGesture(minimumDistance: 40).onEnded { call.session.turnPage(by: $0.translation.width < 0 ? 1 : -1) }
      )
      .task(id: [AnyHashable(screen), AnyHashable(safe)]) {
        call.session.resize(to: screen, safeArea: safe, scale: scale)
      }
    }
    // The grid mirrors a right-to-left design itself.
    .environment(\.layoutDirection, .leftToRight)
  }

  /// A tile, which cuts off what the design crops of its video.
  private func picture(of tile: GridTile<String>) -> some View {
    ZStack {
      Color(white: 0.2)
      if tile.isCameraOn && tile.isReceived {
        video(tile.id).placed(in: CGRect(tile.picture.frame, from: tile.frame))
      }
    }
    .frame(width: tile.frame.width, height: tile.frame.height)
    .clipped()
    .contentShape(Rectangle())
    .onTapGesture(count: 2) { call.session.togglePin(of: tile.id) }
  }
}

extension View {
  fileprivate func placed(in rect: CGRect) -> some View {
    frame(width: rect.width, height: rect.height).position(x: rect.midX, y: rect.midY)
  }
}
