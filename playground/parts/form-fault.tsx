import type { JSX } from 'preact';
import { Message } from './message.tsx';

/** Why a form was refused, if it was. */
export function FormFault({ message }: { message: string | undefined }): JSX.Element | null {
  if (!message) return null;
  return (
    <p class="fault" role="alert">
      <Message of={{ message }} />
    </p>
  );
}
