export interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** Reads a connection from its start to its end. */
export async function allPages<Node>(
  read: (after: string | null) => Promise<Page<Node> | undefined>,
  after: string | null = null,
): Promise<Node[]> {
  const { nodes = [], pageInfo } = (await read(after)) ?? {};
  return pageInfo?.hasNextPage ? [...nodes, ...(await allPages(read, pageInfo.endCursor))] : nodes;
}
